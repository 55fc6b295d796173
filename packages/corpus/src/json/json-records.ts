import { InputError } from "@turnwise/core-types";
import type { SourceFile } from "../files/source-file.ts";
import { type TextOptions, textPieces } from "../files/text.ts";
import { JsonSplitter, type JsonText } from "./json-splitter.ts";

export interface JsonRecord {
  readonly value: unknown;
  /** The file and line, as a message gives them. */
  readonly place: string;
}

/** The file ends in the middle of a value. */
export class CutShort extends InputError {}

/** V8 says where it stopped by a position, or else by quoting the text from ten characters before. */
function faultPosition(text: string, message: string): number {
  const position = / at position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  const excerpt = /, \.\.\."(.*)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  return excerpt === undefined ? 0 : text.indexOf(excerpt) + 11;
}

/** `JSON.parse`, failing with an `InputError` that names the file and the line. */
export function parseJson(text: string, name: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const line = firstLine + text.slice(0, faultPosition(text, message)).trimEnd().split("\n").length - 1;
    const cause = message
      .replace(/( in JSON)? at position .*| is not valid JSON$/, "")
      .replace(/[\p{Cc} ]+/gu, " ");
    throw new InputError(`${name}, line ${line}: not valid JSON (${cause})`);
  }
}

/** The values of a JSON Lines file, the items of a JSON array, or a lone value, in flat memory. */
export async function* jsonRecords(file: SourceFile, options: TextOptions): AsyncGenerator<JsonRecord> {
  const splitter = new JsonSplitter(file.name);
  const recordOf = ({ text, line }: JsonText): JsonRecord => ({
    value: parseJson(text, file.name, line),
    place: `${file.name}, line ${line}`,
  });
  for await (const piece of textPieces(file, options)) {
    for (const text of splitter.push(piece)) yield recordOf(text);
  }
  try {
    yield* Array.from(splitter.flush(), recordOf);
  } catch (error) {
    throw new CutShort((error as InputError).message);
  }
  if (splitter.inList)
    throw new InputError(`${file.name}: the JSON array never closes, so the file is cut short`);
}
