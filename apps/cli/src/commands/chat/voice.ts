import { setTimeout } from "node:timers/promises";
import type { Piece } from "@turnwise/dialogue";
import { inert, print } from "../../io/terminal.ts";

/** A line end in a model's words could pass for another turn. */
function oneLine(text: string): string {
  return text.replace(/[\n\r]/g, " ");
}

export function sayAtOnce(pieces: readonly Piece[]): void {
  print(`System: ${oneLine(pieces.map(({ text }) => text).join(""))}`);
}

/** Says a turn act by act. If a key stops it, gives the number of acts that had begun. */
export async function sayAtPace(pieces: readonly Piece[]): Promise<number | undefined> {
  const stop = new AbortController();
  const interrupt = (): void => {
    stop.abort();
    process.stdout.write("[interrupted]\nYou: ");
  };
  // Ahead of readline's own listener, so that the key's echo lands on the new line.
  process.stdin.prependOnceListener("keypress", interrupt);
  process.stdout.write("System: ");
  for (const [at, { text, seconds }] of pieces.entries()) {
    process.stdout.write(`${inert(oneLine(text)).trim()} `);
    await setTimeout(1000 * seconds, undefined, { signal: stop.signal }).catch(() => {});
    if (stop.signal.aborted) return at + 1;
  }
  process.stdin.off("keypress", interrupt);
  process.stdout.write("\n");
  return undefined;
}
