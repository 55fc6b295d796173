import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { packTar } from "modern-tar";
import { describe, expect, it } from "vitest";
import { file, read } from "../testing/files.ts";

const line = (id) => ({ id, turns: [{ speaker: "user", text: `hello from ${id}` }] });
const files = [
  file("calls/dev.jsonl", line("b")),
  file("calls/train/part-1.jsonl", line("a")),
  file("calls/README.md", "# Calls"),
  file("calls/._dev.jsonl", "\0\0"),
  file("__MACOSX/calls/dev.jsonl", "\0\0"),
];
const zip = (entries) => zipSync(Object.fromEntries(entries.map(({ name, bytes }) => [name, bytes])));
const tar = await packTar(
  files.map(({ name, bytes }) => ({ header: { name: `./${name}`, size: bytes.length }, body: bytes })),
);
const archives = [
  { name: "calls.tar", bytes: tar },
  { name: "calls.tar.gz", bytes: gzipSync(tar) },
  { name: "calls.TGZ", bytes: gzipSync(tar) },
  { name: "calls.zip", bytes: zip(files) },
  { name: "nested.zip", bytes: zip([{ name: "data.tar.gz", bytes: gzipSync(tar) }]) },
];

describe.each(archives)("$name", (archive) => {
  it("reads as its folder does, without what archivers add", async () => {
    const expected = {
      dialogues: [line("b"), line("a")],
      officialSplit: { train: ["a"], dev: ["b"] },
      skipped: [],
    };
    expect(await read(archive)).toMatchObject(expected);
    expect(await read(files)).toMatchObject(expected);
  });

  it.each([0.1, 0.5, 0.95])("is refused when cut off at %s of its length", async (share) => {
    const bytes = archive.bytes.subarray(0, Math.floor(archive.bytes.length * share));
    await expect(read({ ...archive, bytes })).rejects.toThrow(`${archive.name}: the archive is cut short`);
  });
});

it("reads one gzipped file", async () => {
  expect((await read({ name: "a.jsonl.gz", bytes: gzipSync(files[0].bytes) })).dialogues).toEqual([
    line("b"),
  ]);
});

it("refuses an archive that expands far beyond its size", async () => {
  const blank = new Uint8Array(2 ** 20).fill(0x20);
  const bytes = Buffer.concat(Array(100).fill(gzipSync(blank)));
  await expect(read({ name: "a.csv.gz", bytes })).rejects.toThrow("expansion is past the limit");
});

it("refuses archives inside archives without end", async () => {
  const nested = [1, 2, 3, 4, 5].reduce((inner) => ({ name: "a.zip", bytes: zip([inner]) }), files[0]);
  await expect(read(nested)).rejects.toThrow("past the limit of 4 archives");
});

describe("a folder", () => {
  const table = file("turns.csv", "dialogue,speaker,text\nc,user,hi\n");

  it("of two formats is refused, unless one is chosen", async () => {
    await expect(read([files[0], table])).rejects.toThrow(/table format.*native format.*--format/);
    expect((await read([files[0], table], { format: "table" })).dialogues).toHaveLength(1);
  });

  it("names the data files that it leaves out, but not a corpus's usual companions", async () => {
    const { skipped } = await read([files[0], file("notes.json", { a: 1 }), file("ontology.json", { a: 1 })]);
    expect(skipped).toEqual(["notes.json: the file holds no dialogues in a known format"]);
  });

  it("keeps apart dialogues that two parts number alike", async () => {
    const corpus = await read([file("test.jsonl", line("1")), file("train.jsonl", line("1"))]);
    expect(corpus.officialSplit).toEqual({ test: ["1"], train: ["1#2"] });
  });
});
