import { isLitter, unpacked, webGunzip } from "./archives.ts";
import { pathParts, type Source, type SourceFile } from "./source-file.ts";

/** A file that is already in memory, such as one dropped on a page. Its name may be a path. */
export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Several files count as a folder that holds them. */
export function sourceOf(given: readonly NamedBytes[]): Source {
  const isFolder = given.length !== 1;
  async function* files(): AsyncGenerator<SourceFile> {
    for (const { name, bytes } of given.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      if (isFolder && pathParts(name).some(isLitter)) continue;
      yield* unpacked({ name, inner: isFolder ? name : "", size: bytes.length, chunks: [bytes] }, webGunzip);
    }
  }
  return { name: isFolder ? `${given.length} files` : given[0]!.name, files: files() };
}
