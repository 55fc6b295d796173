import { randomUUID } from "node:crypto";
import { constants, createWriteStream, rmSync, type Stats } from "node:fs";
import { access, mkdir, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@turnwise/core-types";
import { onExit } from "signal-exit";
import { RunError } from "../failure.ts";
import { inert } from "./terminal.ts";

export type Chunks = Iterable<string> | AsyncIterable<string>;

function statOf(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

async function isPartOf(path: string, target: Stats, input: string): Promise<boolean> {
  const source = await statOf(input);
  if (source?.isDirectory()) return (await realpath(path)).startsWith((await realpath(input)) + sep);
  return source?.ino === target.ino && source.dev === target.dev;
}

/** Refuses, before any long work, a place that cannot be written or that holds one of the command's inputs. */
export async function checkOutput(
  path: string | undefined,
  inputs: readonly (string | undefined)[],
): Promise<void> {
  if (path === undefined) return;
  const target = await statOf(path);
  if (target?.isDirectory()) throw new InputError(`${path}: expected a file to write, found a folder`);
  if (target !== undefined && !target.isFile()) return;
  for (const input of inputs) {
    if (target !== undefined && input !== undefined && (await isPartOf(path, target, input))) {
      throw new InputError(`${path}: writing here would overwrite the input ${input}; choose another place`);
    }
  }
  let folder = dirname(path);
  while ((await statOf(folder)) === undefined && folder !== dirname(folder)) folder = dirname(folder);
  if (!(await statOf(folder))?.isDirectory()) throw new InputError(`${path}: ${folder} is not a folder`);
  await access(folder, constants.W_OK).catch(() => {
    throw new InputError(`${path}: there is no permission to write in ${folder}`);
  });
}

async function replaceFiles(files: ReadonlyMap<string, Chunks>): Promise<void> {
  const drafts = new Map<string, string>();
  const forget = onExit(() => {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  });
  try {
    for (const [path, chunks] of files) {
      const old = await statOf(path);
      // A device or a pipe, such as /dev/stdout, is written to and never replaced.
      if (old !== undefined && !old.isFile()) {
        await pipeline(chunks, createWriteStream(path));
        continue;
      }
      const target = old === undefined ? path : await realpath(path);
      const draft = `${target}.${randomUUID().slice(0, 8)}.part`;
      await mkdir(dirname(target), { recursive: true });
      drafts.set(draft, target);
      await pipeline(chunks, createWriteStream(draft, { flags: "wx", mode: old?.mode, flush: true }));
    }
    for (const [draft, target] of drafts) await rename(draft, target);
  } finally {
    await Promise.all([...drafts.keys()].map((draft) => rm(draft, { force: true })));
    forget();
  }
}

/** Writes every file in full before any takes an older one's place, so a failure leaves the older ones whole. */
export async function writeFiles(files: ReadonlyMap<string, Chunks>): Promise<void> {
  try {
    await replaceFiles(files);
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined || code === "EPIPE") throw error;
    throw new RunError(`could not write ${[...files.keys()][0]}: ${message}`, { cause: error });
  }
}

async function* shown(chunks: Chunks): AsyncIterable<string> {
  for await (const chunk of chunks) yield inert(chunk);
}

/** Streams results to the file, or else to standard output. */
export async function writeOutput(path: string | undefined, chunks: Chunks): Promise<void> {
  if (path !== undefined) return writeFiles(new Map([[path, chunks]]));
  await pipeline(process.stdout.isTTY ? shown(chunks) : chunks, process.stdout, { end: false });
}
