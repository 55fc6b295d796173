import { LIMITS, pastLimit } from "../limits.ts";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A file on its way in. Its chunks can be read once, and only until the next file is asked for. */
export interface SourceFile {
  /** Its path, which runs on through any archives that hold it. */
  readonly name: string;
  readonly chunks: Chunks;
  /** In bytes, where that is known before reading. */
  readonly size?: number;
  /** Set on a file that was found in a folder or an archive, and so may be no part of the corpus. */
  readonly enclosed?: boolean;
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
