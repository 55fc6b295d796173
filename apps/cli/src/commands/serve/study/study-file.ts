import * as fs from "node:fs";
import { join } from "node:path";
import { atPlace, type Dialogue, InputError } from "@turnwise/core-types";
import { dialogueSchema, formatDialogue, parseJson } from "@turnwise/corpus";
import { checked } from "@turnwise/numerics";
import { RunError } from "../../../failure.ts";
import { tell } from "../../../io/terminal.ts";

/** Ids start so, which tells a torn line of a study's from the end of some other file. */
export const ID_PREFIX = "study-";
const LINE_START = `{"id":"${ID_PREFIX}`;

/** Visitors' words are for the study's owner alone. */
const PRIVATE = 0o600;

/** In ASCII, so that no tear falls inside a character and makes the file's encoding invalid. */
function lineOf(dialogue: Dialogue): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${formatDialogue(dialogue).replace(/[^ -~]/g, escaped)}\n`;
}

function isTorn(lastLine: string): boolean {
  try {
    JSON.parse(lastLine);
    return false;
  } catch {
    return lastLine !== "" && LINE_START.startsWith(lastLine.slice(0, LINE_START.length));
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * A study's dialogues, in native form. A dialogue and its answers share a line, so one that has finished waits for
 * them in a folder beside the file. Every write reaches the disk before the visitor is answered.
 */
export class StudyFile {
  readonly #path: string;
  readonly #pending: string;
  readonly #ids = new Set<string>();

  constructor(path: string) {
    this.#path = path;
    this.#pending = `${path}.pending`;
  }

  /** Claims the file, mends what a crash left, and gives the dialogues so far. `check` may refuse it untouched. */
  open(check: (dialogue: Dialogue) => void): Dialogue[] {
    const claim = join(this.#pending, "server.pid");
    const pid = fs.existsSync(claim) ? Number(fs.readFileSync(claim, "utf8")) : 0;
    if (isRunning(pid)) {
      throw new RunError(
        `${this.#path} is being written by process ${pid}. If that is no server, delete ${claim}`,
      );
    }
    const bytes = fs.existsSync(this.#path) ? fs.readFileSync(this.#path) : Buffer.alloc(0);
    const lines = new TextDecoder().decode(bytes).split("\n");
    const isMended = isTorn(lines.at(-1)!);
    const dialogues = (isMended ? lines.slice(0, -1) : lines).flatMap((line, at) => {
      if (line.trim() === "") return [];
      const value = parseJson(line, this.#path, at + 1);
      return atPlace(`${this.#path}, line ${at + 1}`, () => {
        const dialogue = checked(dialogueSchema, value);
        if (dialogue.study === undefined)
          throw new InputError("this dialogue is from no study; name another file");
        check(dialogue);
        return dialogue;
      });
    });

    fs.mkdirSync(this.#pending, { recursive: true });
    fs.writeFileSync(claim, String(process.pid));
    if (isMended) {
      fs.truncateSync(this.#path, bytes.lastIndexOf("\n") + 1);
      tell(`Dropped the torn last line of ${this.#path}.`);
    }
    fs.appendFileSync(this.#path, isMended || lines.at(-1) === "" ? "" : "\n", { mode: PRIVATE });
    for (const { id } of dialogues) this.#ids.add(id);
    return [...dialogues, ...this.#appendHeld()];
  }

  hold(dialogue: Dialogue): void {
    const place = this.#placeOf(dialogue);
    if (fs.existsSync(place)) return;
    this.#writing(() => {
      fs.writeFileSync(`${place}.part`, lineOf(dialogue), { mode: PRIVATE, flush: true });
      fs.renameSync(`${place}.part`, place);
    });
  }

  append(dialogue: Dialogue): void {
    this.#writing(() => {
      const size = fs.statSync(this.#path, { throwIfNoEntry: false })?.size ?? 0;
      try {
        fs.appendFileSync(this.#path, lineOf(dialogue), { mode: PRIVATE, flush: true });
      } catch (error) {
        // On a full disk, half a line would spoil the next one too.
        fs.truncateSync(this.#path, size);
        throw error;
      }
    });
    fs.rmSync(this.#placeOf(dialogue), { force: true });
  }

  /** Appends the dialogues whose answers never came, and gives up the claim. */
  close(): void {
    this.#appendHeld();
    fs.rmSync(this.#pending, { recursive: true });
  }

  #placeOf({ id }: Dialogue): string {
    return join(this.#pending, `${id}.json`);
  }

  #appendHeld(): Dialogue[] {
    const names = fs.readdirSync(this.#pending).filter((name) => name.endsWith(".json"));
    return names.flatMap((name) => {
      const dialogue: Dialogue = JSON.parse(fs.readFileSync(join(this.#pending, name), "utf8"));
      // The crash may have come between appending a dialogue and clearing it from here.
      const isNew = !this.#ids.has(dialogue.id);
      if (isNew) this.append(dialogue);
      else fs.rmSync(this.#placeOf(dialogue));
      return isNew ? dialogue : [];
    });
  }

  #writing(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new RunError(`could not write ${this.#path}: ${(error as Error).message}`, { cause: error });
    }
  }
}
