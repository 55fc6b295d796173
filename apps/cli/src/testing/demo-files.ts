import { writeFileSync } from "node:fs";
import { formatDialogue } from "@turnwise/corpus";
import { demoCorpus } from "@turnwise/demo";

export function writeDialogues(path, dialogues) {
  writeFileSync(path, dialogues.map((dialogue) => `${formatDialogue(dialogue)}\n`).join(""));
  return dialogues;
}

/** Writes some of the demo's calls in native form, and returns them. */
export function writeDemo(path, dialogues, seed = 1) {
  return writeDialogues(path, demoCorpus({ dialogues, seed }).dialogues);
}
