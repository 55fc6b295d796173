import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { expect, it, onTestFinished } from "vitest";
import { tableExamples } from "../tables/examples.ts";
import { readCorpus, readDatabase, readJsonLines, readTable, readText, streamDialogues } from "./read.ts";

function saved(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "turnwise-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it("hands over a dialogue before it has read the next", async () => {
  const dialogues = streamDialogues(saved("a.jsonl", '{"id":"a","turns":[]}\nbroken'))[
    Symbol.asyncIterator
  ]();
  expect((await dialogues.next()).value).toEqual({ id: "a", turns: [] });
  await expect(dialogues.next()).rejects.toThrow("a.jsonl, line 2");
});

it("tells JSON from a table without an extension", async () => {
  expect((await readCorpus(saved("calls", '\n{"id":"a","turns":[]}'))).format).toBe("native");
  expect((await readCorpus(saved("calls.txt", "call,speaker,text\na,user,hi"))).format).toBe("table");
});

it("reads a folder once, though a link leads back to it, and takes no split from its own name", async () => {
  const folder = join(saved("train.jsonl", '{"id":"a","turns":[]}'), "..");
  writeFileSync(join(folder, "more.jsonl"), '{"id":"b","turns":[]}');
  symlinkSync(folder, join(folder, "up"));
  const corpus = await readCorpus(folder);
  expect(corpus.dialogues).toHaveLength(2);
  expect(corpus.officialSplit).toBeUndefined();
});

it("reads packed text in a named encoding, and refuses it cut short", async () => {
  const packed = gzipSync(Buffer.from("5 \x80", "latin1"));
  expect(await readText(saved("a.txt.gz", packed), { encoding: "windows-1252" })).toBe("5 €");
  await expect(readText(saved("a.txt.gz", packed))).rejects.toThrow("--encoding");
  await expect(readText(saved("a.txt.gz", packed.subarray(0, 15)))).rejects.toThrow("cut short");
});

it("gives each JSON line its place", async () => {
  const path = saved("cases.jsonl", '{"a":1}\n\n{"a":2}\n');
  const places = [];
  for await (const { place } of readJsonLines(path)) places.push(place);
  expect(places).toEqual([`${path}, line 1`, `${path}, line 3`]);
});

it("refuses a path that is not there", async () => {
  await expect(readCorpus("no-such-corpus")).rejects.toMatchObject({
    name: "InputError",
    message: "no-such-corpus: no such file or directory",
  });
});

describeWithSharedData("published data", () => {
  const count = (items, test) => items.filter(test).length;

  it.each([
    [
      "letsgo-2010.tar.gz",
      {
        dialogues: 687,
        system: 8306,
        user: 7619,
        skipped: 1,
        heard: 7273,
        correct: 5382,
        silent: 948,
        unknown: 1289,
        bargeIns: 587,
      },
    ],
    [
      "dstc2_traindev.tar.gz",
      { dialogues: 2118, system: 15611, user: 15611, skipped: 0, train: 1612, dev: 506, successes: 1961 },
    ],
    ["dihana/train.csv", { dialogues: 723, system: 5809, user: 5086 }],
    ["dihana", { train: 723, dev: 79, system: 6445, user: 5643 }],
    ["sgd-buses.tar.gz", { dialogues: 510, system: 3788, user: 3788, skipped: 0 }],
    ["convlab/camrest.zip", { dialogues: 676, system: 2744, user: 2744, skipped: 0, train: 406, dev: 135 }],
    ["rasa/financial-demo.json", { dialogues: 5, user: 20, skipped: 2 }],
  ])("%s has its known counts", { timeout: 120_000 }, async (path, expected) => {
    let skipped = 0;
    const { dialogues, officialSplit } = await readCorpus(sharedPath("corpora", path), {
      onSkip: () => skipped++,
    });
    const turns = dialogues.flatMap((dialogue) => dialogue.turns);
    const users = turns.filter(({ speaker }) => speaker === "user");
    expect({
      dialogues: dialogues.length,
      system: turns.length - users.length,
      user: users.length,
      skipped,
      heard: count(users, ({ heard }) => heard),
      correct: count(users, ({ heard }) => heard?.some(({ correct }) => correct)),
      silent: count(users, ({ acts }) => acts?.length === 0),
      unknown: count(users, ({ acts }) => acts === undefined),
      bargeIns: count(users, ({ heard, bargeIn }) => heard && bargeIn),
      successes: count(dialogues, ({ success }) => success),
      train: officialSplit?.train.length,
      dev: officialSplit?.dev?.length,
    }).toMatchObject(expected);
  });

  it.each([
    ["soybean.arff", 683, 35],
    ["breast-cancer.arff", 286, 9],
    ["heart_scale.libsvm", 270, 13],
  ])("%s has %i rows and %i features", async (name, rows, columns) => {
    const { train, features } = tableExamples(await readTable(sharedPath("tables", name)));
    expect([train.length, features.length]).toEqual([rows, columns]);
  });

  it("the restaurants are 110", async () => {
    expect(await readDatabase(sharedPath("corpora", "restaurants.json"))).toHaveLength(110);
  });
});
