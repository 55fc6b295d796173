import { atPlace, InputError } from "@turnwise/core-types";
import { checked } from "@turnwise/numerics";
import { baseName, extensionOf, type SourceFile } from "../../files/source-file.ts";
import { type TextOptions, textOf } from "../../files/text.ts";
import { parseJson } from "../../json/json-records.ts";
import { type Format, type Found, type Part, partNamed, partOfPath, type Skip } from "../format.ts";
import type { Call, Challenge } from "./dstc-log.ts";
import { dstc1 } from "./dstc1.ts";
import { dstc2 } from "./dstc2.ts";

interface CallFile {
  readonly format: Format;
  readonly challenge: Challenge;
  readonly holds: "log" | "labels";
}

const CALL_FILES: ReadonlyMap<string, CallFile> = new Map<string, CallFile>([
  ["dstc.log.json", { format: "dstc1", challenge: dstc1, holds: "log" }],
  ["dstc.labels.json", { format: "dstc1", challenge: dstc1, holds: "labels" }],
  ["log.json", { format: "dstc2", challenge: dstc2, holds: "log" }],
  ["label.json", { format: "dstc2", challenge: dstc2, holds: "labels" }],
]);

interface Folder {
  readonly challenge: Challenge;
  readonly part: Part | undefined;
  log?: Call;
  labels?: Call;
  fault?: string;
}

export function callFormatOf(name: string): Format | undefined {
  return CALL_FILES.get(baseName(name))?.format;
}

export function isCallList(name: string): boolean {
  return extensionOf(name) === "flist";
}

/** Gathers calls' logs, their labels and the lists that split them, which an archive holds in any order. */
export class CallFolders {
  readonly #options: TextOptions;
  readonly #folders = new Map<string, Folder>();
  readonly #parts = new Map<string, Part>();

  constructor(options: TextOptions) {
    this.#options = options;
  }

  async addList(file: SourceFile): Promise<void> {
    const part = partNamed(baseName(file.name));
    if (part === undefined) return;
    for (const line of (await textOf(file, this.#options)).split("\n"))
      this.#parts.set(baseName(line.trim()), part);
  }

  async addCallFile(file: SourceFile): Promise<void> {
    const fileName = baseName(file.name);
    const { challenge, holds } = CALL_FILES.get(fileName)!;
    const path = file.name.slice(0, -fileName.length - 1);
    const folder = this.#folders.get(path) ?? { challenge, part: partOfPath(file.inner) };
    this.#folders.set(path, folder);
    const text = await textOf(file, this.#options);
    try {
      const value = parseJson(text, file.name);
      folder[holds] = atPlace(file.name, () => checked(challenge[holds], value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      folder.fault = error.message;
    }
  }

  /** In the order of their paths, so that a folder and its archive give the same corpus. */
  *calls(skip: Skip): Generator<Found> {
    for (const place of [...this.#folders.keys()].sort()) {
      const { challenge, part, log, labels, fault } = this.#folders.get(place)!;
      this.#folders.delete(place);
      if (fault !== undefined) skip(fault);
      else if (log === undefined) skip(`${place}: the call has labels and no log`);
      else if (labels !== undefined && labels.turns.length !== log.turns.length) {
        skip(`${place}: the log has ${log.turns.length} turns and the labels have ${labels.turns.length}`);
      } else
        yield {
          dialogue: challenge.dialogue(log, labels),
          place,
          part: this.#parts.get(baseName(place)) ?? part,
        };
    }
  }
}
