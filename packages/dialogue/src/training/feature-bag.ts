import { Vocabulary } from "@turnwise/numerics";
import type { Privacy } from "./privacy.ts";

/** Named amounts, as the dialogue models hand them to a learner. */
export class FeatureBag extends Map<string, number> {
  add(name: string, amount = 1): void {
    if (amount !== 0) this.set(name, amount + (this.get(name) ?? 0));
  }

  /** A level from 0 to 1, shared between the two nearest of `steps + 1` marks, so that its effect can bend. */
  addLevel(name: string, level: number, steps: number): void {
    const place = steps * Math.min(1, Math.max(0, level));
    const below = Math.floor(place);
    this.add(`${name} ~${below}`, below + 1 - place);
    if (place > below) this.add(`${name} ~${below + 1}`, place - below);
  }
}

/**
 * Numbers the features that enough dialogues share and that occur `fewestUses` times, up to the `most` used.
 * Features quote callers' words and values, so every model's vocabulary is made here.
 */
export function sharedVocabulary(
  bagsByDialogue: Iterable<Iterable<FeatureBag>>,
  privacy: Privacy,
  fewestUses = 1,
  most = Number.POSITIVE_INFINITY,
): Vocabulary {
  const tallies = new Map<string, { uses: number; dialogues: number; lastDialogue: number }>();
  let dialogue = 0;
  for (const bags of bagsByDialogue) {
    for (const bag of bags) {
      for (const name of bag.keys()) {
        const tally = tallies.get(name);
        if (tally === undefined) {
          tallies.set(name, { uses: 1, dialogues: 1, lastDialogue: dialogue });
          continue;
        }
        tally.uses++;
        if (tally.lastDialogue !== dialogue) tally.dialogues++;
        tally.lastDialogue = dialogue;
      }
    }
    dialogue++;
  }
  const names: string[] = [];
  for (const [name, { uses, dialogues }] of tallies) {
    if (uses >= fewestUses && dialogues >= privacy.fewestDialogues) names.push(name);
  }
  if (names.length > most) names.sort((a, b) => tallies.get(b)!.uses - tallies.get(a)!.uses).length = most;
  return Vocabulary.fromNames(names);
}
