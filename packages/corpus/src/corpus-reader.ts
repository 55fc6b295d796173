import {
  type Corpus,
  type DatabaseRow,
  type Dialogue,
  InputError,
  type OfficialSplit,
} from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { type CorpusOptions, DialogueFinder } from "./dialogue-finder.ts";
import { baseName, type Source } from "./files/source-file.ts";
import { FORMATS, type Format, type Found, type Part } from "./formats/format.ts";
import { present } from "./json/fields.ts";
import { LIMITS, pastLimit } from "./limits.ts";

type Usable = Found & { readonly format: Format };

async function* usableDialogues(source: Source, options: CorpusOptions): AsyncGenerator<Usable> {
  let firstSkip: string | undefined;
  let count = 0;
  const skip = (message: string): void => {
    firstSkip ??= message;
    options.onSkip?.(message);
  };
  const finder = new DialogueFinder(options, skip);
  for await (const found of finder.find(source)) {
    const { id, turns } = found.dialogue;
    const format = finder.format!;
    if (turns.length > LIMITS.turns)
      throw pastLimit(`${found.place}: dialogue ${shown(id)}`, LIMITS.turns, "turns");
    // Rasa opens a tracker for every visitor. Elsewhere a caller who said nothing is still a call.
    if (format === "rasa" && !turns.some(({ speaker }) => speaker === "user")) {
      skip(`${found.place}: dialogue ${shown(id)} has no user turn`);
      continue;
    }
    count++;
    yield { ...found, format };
  }
  if (count > 0) return;
  const cause = firstSkip ?? `${source.name} holds no file in a known format (${FORMATS.join(", ")})`;
  throw new InputError(`found no dialogues: ${cause}`);
}

/** Corpora number their dialogues afresh in each part or file, and Rasa reuses a sender's id. */
class UniqueIds {
  readonly #taken = new Set<string>();
  readonly #lastNumber = new Map<string, number>();

  claim(dialogue: Dialogue): Dialogue {
    let { id } = dialogue;
    while (this.#taken.has(id)) {
      const number = (this.#lastNumber.get(dialogue.id) ?? 1) + 1;
      this.#lastNumber.set(dialogue.id, number);
      id = `${dialogue.id}#${number}`;
    }
    this.#taken.add(id);
    return id === dialogue.id ? dialogue : { ...dialogue, id };
  }
}

/** Native dialogues keep the ids that they have, since remembering them all would make memory grow. */
export async function* dialoguesOf(source: Source, options: CorpusOptions): AsyncGenerator<Dialogue> {
  const ids = new UniqueIds();
  for await (const { dialogue, format } of usableDialogues(source, options)) {
    yield format === "native" ? dialogue : ids.claim(dialogue);
  }
}

/** A repeated id in a native corpus is likely a repeated dialogue, which could land on both sides of a split. */
function refuseRepeat({ dialogue, part, place }: Found, places: Map<string, string>): void {
  const key = `${part}/${dialogue.id}`;
  const first = places.get(key);
  if (first !== undefined)
    throw new InputError(`${place}: id: ${shown(dialogue.id)} is already taken by ${first}`);
  places.set(key, place);
}

function officialSplitOf(parts: ReadonlyMap<Part, string[]>): OfficialSplit | undefined {
  const train = parts.get("train");
  return train && parts.size > 1
    ? present({ train, dev: parts.get("dev"), test: parts.get("test") })
    : undefined;
}

export async function corpusOf(source: Source, options: CorpusOptions): Promise<Corpus> {
  const ids = new UniqueIds();
  const places = new Map<string, string>();
  const dialogues: Dialogue[] = [];
  const parts = new Map<Part, string[]>();
  const rows = new Map<string, DatabaseRow>();
  let format: Format | undefined;
  for await (const found of usableDialogues(source, options)) {
    if (found.format === "native") refuseRepeat(found, places);
    const dialogue = ids.claim(found.dialogue);
    format = found.format;
    dialogues.push(dialogue);
    for (const row of found.database ?? []) rows.set(JSON.stringify(row), row);
    if (found.part === undefined) continue;
    if (!parts.has(found.part)) parts.set(found.part, []);
    parts.get(found.part)!.push(dialogue.id);
  }
  return present({
    name: baseName(source.name),
    format: format!,
    dialogues,
    officialSplit: officialSplitOf(parts),
    database: rows.size > 0 ? [...rows.values()] : undefined,
    selfLabelled: dialogues.some(({ selfLabelled }) => selfLabelled) || undefined,
  });
}
