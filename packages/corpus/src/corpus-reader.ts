import { atPlace, type Corpus, type Dialogue } from "@turnwise/core-types";
import { baseName, type SourceFile } from "./files/source-file.ts";
import type { TextOptions } from "./files/text.ts";
import { CallFolders, callFormatOf, isCallList } from "./formats/dstc/call-folders.ts";
import type { Format, Found, Skip } from "./formats/format.ts";
import { checked } from "./json/check.ts";
import { jsonRecords } from "./json/json-records.ts";
import { dialogueSchema } from "./native/dialogue-schema.ts";

export interface CorpusOptions extends TextOptions {
  readonly format?: Format;
  readonly onSkip?: Skip;
}

export async function corpusOf(
  name: string,
  files: AsyncIterable<SourceFile>,
  options: CorpusOptions,
): Promise<Corpus> {
  const calls = new CallFolders(options);
  const dialogues: Dialogue[] = [];
  let format: Format = "native";
  for await (const file of files) {
    const callFormat = callFormatOf(file.name);
    format = callFormat ?? format;
    if (callFormat !== undefined) await calls.addCallFile(file);
    else if (isCallList(file.name)) await calls.addList(file);
    else if (!file.enclosed || file.name.endsWith(".jsonl")) {
      for await (const { value, place } of jsonRecords(file, options)) {
        dialogues.push(atPlace(place, () => checked(dialogueSchema, value)));
      }
    }
  }
  const found: Found[] = [...calls.calls(options.onSkip ?? (() => {}))];
  const ids = (part: string): string[] =>
    found.filter((each) => each.part === part).map(({ dialogue }) => dialogue.id);
  return {
    name: baseName(name),
    format,
    dialogues: [...dialogues, ...found.map(({ dialogue }) => dialogue)],
    ...(ids("train").length > 0 && { officialSplit: { train: ids("train"), dev: ids("dev") } }),
  };
}
