import { createReadStream, readFileSync, type Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { InputError } from "@turnwise/core-types";
import { type Gunzip, isLitter, unpacked } from "../files/archives.ts";
import type { Source, SourceFile } from "../files/source-file.ts";

const CHUNK_SIZE = 2 ** 20;

// A failure destroys the stream that is returned, so it reaches whoever reads it.
const gunzip: Gunzip = (chunks) => pipeline(chunks, createGunzip({ chunkSize: CHUNK_SIZE }), () => {});

function unreadable(path: string, error: unknown): never {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  throw cause === undefined ? error : new InputError(`${path}: ${cause}`, { cause: error });
}

async function* chunksAt(path: string, status: Stats): AsyncGenerator<Uint8Array> {
  try {
    // A stream for each of a corpus's thousands of small files would take longer than parsing them.
    if (status.isFile() && status.size <= CHUNK_SIZE) yield readFileSync(path);
    else yield* createReadStream(path, { highWaterMark: CHUNK_SIZE });
  } catch (error) {
    unreadable(path, error);
  }
}

async function* walk(path: string, inner: string, visited: Set<string>): AsyncGenerator<SourceFile> {
  const status = await stat(path).catch((error) => unreadable(path, error));
  if (!status.isDirectory()) {
    yield* unpacked({ name: path, size: status.size, chunks: chunksAt(path, status), inner }, gunzip);
    return;
  }
  // A link may lead back to a folder above it.
  const folder = await realpath(path);
  if (visited.has(folder)) return;
  visited.add(folder);
  const names = await readdir(path).catch((error) => unreadable(path, error));
  for (const name of names.sort())
    if (!isLitter(name)) yield* walk(join(path, name), `${inner}/${name}`, visited);
}

/** The file at a path, or all the files under it in the order of their names, with archives opened. */
export function sourceAt(path: string): Source {
  return { name: path, files: walk(path, "", new Set()) };
}
