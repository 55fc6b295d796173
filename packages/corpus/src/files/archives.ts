import { InputError } from "@turnwise/core-types";
import { LIMITS, pastLimit } from "../limits.ts";
import { bytesOf, type Chunks, extensionOf, iteratorOf, pathParts, type SourceFile } from "./source-file.ts";

/** Inflates a gzip stream. Node has a faster way than the one that browsers share. */
export type Gunzip = (chunks: Chunks) => Chunks;

const ZIP_BATCH_SIZE = 2 ** 26;
const ARCHIVE_EXTENSIONS: ReadonlySet<string> = new Set(["gz", "tgz", "tar", "zip"]);

/** Hidden files, and what archivers add. */
export function isLitter(name: string): boolean {
  return name === "__MACOSX" || name.startsWith(".");
}

function streamOf(chunks: Chunks): ReadableStream<Uint8Array> {
  const iterator = iteratorOf(chunks);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await iterator.return()),
  });
}

/** Not every browser can iterate a stream. */
async function* itemsOf<Item>(stream: ReadableStream<Item>): AsyncGenerator<Item> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel().catch(() => {});
  }
}

export const webGunzip: Gunzip = (chunks) =>
  itemsOf(
    streamOf(chunks).pipeThrough(
      new DecompressionStream("gzip") as ReadableWritablePair<Uint8Array, Uint8Array>,
    ),
  );

async function* blamingArchive<Item>(
  name: string,
  items: AsyncIterable<Item> | Iterable<Item>,
): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${name}: the archive is cut short or damaged, or is not what its name says (${(error as Error).message})`,
    );
  }
}

function checkExpansion(name: string, packed: number, unpacked: number): void {
  if (unpacked > LIMITS.freeExpansion && unpacked > packed * LIMITS.expansion) {
    throw pastLimit(`${name}: the archive's expansion`, LIMITS.expansion, "times its size");
  }
}

function gunzipped(file: SourceFile, gunzip: Gunzip): SourceFile {
  let packed = 0;
  let unpacked = 0;
  async function* input(): AsyncGenerator<Uint8Array> {
    for await (const chunk of file.chunks) {
      packed += chunk.length;
      yield chunk;
    }
  }
  async function* output(): AsyncGenerator<Uint8Array> {
    for await (const chunk of gunzip(input())) {
      unpacked += chunk.length;
      checkExpansion(file.name, packed, unpacked);
      yield chunk;
    }
  }
  const name = file.name.replace(/\.gz$/i, "").replace(/\.tgz$/i, ".tar");
  return { name, chunks: blamingArchive(file.name, output()), inner: file.inner };
}

function entryOf(archive: SourceFile, path: string, size: number, chunks: Chunks): SourceFile[] {
  const parts = pathParts(path).filter((part) => part !== "." && part !== "..");
  if (parts.some(isLitter)) return [];
  const [name, inner] = [[archive.name, ...parts].join("/"), [archive.inner, ...parts].join("/")];
  return [{ name, inner, size, chunks: blamingArchive(archive.name, chunks) }];
}

async function* tarEntries(archive: SourceFile, chunks: Chunks): AsyncGenerator<SourceFile> {
  const { createTarDecoder } = await import("modern-tar");
  for await (const { header, body } of itemsOf(
    streamOf(chunks).pipeThrough(createTarDecoder({ strict: true })),
  )) {
    if (header.type === "file") yield* entryOf(archive, header.name, header.size, itemsOf(body));
    if (!body.locked) await body.cancel();
  }
}

/** Each call to fflate goes through the whole listing, so small entries are inflated many at a time. */
function batchesOf(sizes: ReadonlyMap<string, number>): Set<string>[] {
  const batches: Set<string>[] = [];
  let room = 0;
  for (const path of [...sizes.keys()].sort()) {
    room -= sizes.get(path)!;
    if (room <= 0) {
      batches.push(new Set());
      room = ZIP_BATCH_SIZE - sizes.get(path)!;
    }
    batches.at(-1)!.add(path);
  }
  return batches;
}

async function* zipEntries(file: SourceFile): AsyncGenerator<SourceFile> {
  const { unzipSync } = await import("fflate");
  const bytes = await bytesOf(file);
  const sizes = new Map<string, number>();
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!name.endsWith("/")) sizes.set(name, originalSize);
      unpacked += originalSize;
      return false;
    },
  });
  checkExpansion(file.name, bytes.length, unpacked);
  for (const batch of batchesOf(sizes)) {
    let contents: Record<string, Uint8Array> | undefined;
    function* inflated(path: string): Generator<Uint8Array> {
      contents ??= unzipSync(bytes, { filter: ({ name }) => batch.has(name) });
      yield contents[path]!;
    }
    for (const path of batch) yield* entryOf(file, path, sizes.get(path)!, inflated(path));
  }
}

/** The file itself, or the files in it if its name says that it is packed. Nothing is written to disk. */
export async function* unpacked(file: SourceFile, gunzip: Gunzip, depth = 0): AsyncGenerator<SourceFile> {
  const extension = extensionOf(file.name);
  if (!ARCHIVE_EXTENSIONS.has(extension)) {
    yield file;
    return;
  }
  if (depth >= LIMITS.archiveDepth)
    throw pastLimit(`${file.name}: the nesting`, LIMITS.archiveDepth, "archives");
  const plain = extension.endsWith("gz") ? gunzipped(file, gunzip) : file;
  let entries: AsyncIterable<SourceFile> | SourceFile[] = [plain];
  if (extension === "zip") entries = zipEntries(file);
  else if (extensionOf(plain.name) === "tar") entries = tarEntries(file, plain.chunks);
  for await (const entry of blamingArchive(file.name, entries)) yield* unpacked(entry, gunzip, depth + 1);
}
