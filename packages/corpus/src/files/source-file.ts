import { InputError } from "@turnwise/core-types";
import { LIMITS, pastLimit } from "../limits.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file on its way in. Its chunks can be read once, and only until the next file is asked for. */
export interface SourceFile {
  /** Its path, which runs on through any archives that hold it. */
  readonly name: string;
  readonly chunks: Chunks;
  /** In bytes, where that is known before reading. */
  readonly size?: number;
  /** Its path within the folder or archive that the user named; empty if they named the file itself. */
  readonly inner: string;
}

/** What a user points at: a file, a folder or an archive. */
export interface Source {
  readonly name: string;
  readonly files: AsyncIterable<SourceFile>;
}

export function pathParts(name: string): string[] {
  return name.split(/[\\/]/).filter((part) => part !== "");
}

export function baseName(name: string): string {
  return pathParts(name).at(-1) ?? name;
}

/** In lower case, with no dot. */
export function extensionOf(name: string): string {
  return /\.([^.]+)$/.exec(baseName(name))?.[1]?.toLowerCase() ?? "";
}

export async function bytesOf(file: SourceFile): Promise<Uint8Array> {
  const refuseIfPast = (size: number): void => {
    if (size > LIMITS.fileSize) throw pastLimit(`${file.name}: the file`, LIMITS.fileSize, "bytes");
  };
  refuseIfPast(file.size ?? 0);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.chunks) {
    chunks.push(chunk);
    size += chunk.length;
    refuseIfPast(size);
  }
  if (chunks.length === 1) return chunks[0]!;
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** The file's first chunk, and the file with that chunk still to be read. */
export async function peek(file: SourceFile): Promise<[Uint8Array, SourceFile]> {
  const rest = iteratorOf(file.chunks);
  const first = (await rest.next()).value ?? new Uint8Array();
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield first;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return [first, { ...file, chunks: chunks() }];
}

export async function* iteratorOf(chunks: Chunks): AsyncGenerator<Uint8Array, void> {
  yield* chunks;
}

/** Reads a source that must be one file, packed or not. */
export async function withOnlyFile<Result>(
  source: Source,
  read: (file: SourceFile) => Promise<Result>,
): Promise<Result> {
  const results: Result[] = [];
  for await (const file of source.files) {
    if (results.length > 0) throw new InputError(`${source.name}: expected one file, but it holds several`);
    results.push(await read(file));
  }
  if (results.length === 0) throw new InputError(`${source.name}: expected one file, but it holds none`);
  return results[0]!;
}
