import { readFileSync } from "node:fs";
import { actOf } from "@turnwise/core-types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { present } from "../json/fields.ts";
import { LIMITS } from "../limits.ts";
import { damaged, readsOrRefuses } from "../testing/damage.ts";
import { file, read } from "../testing/files.ts";
import { dialogueJsonSchema } from "./dialogue-schema.ts";
import { formatDialogue } from "./format-dialogue.ts";

const dialogues = [
  {
    id: "a",
    turns: [{ speaker: "user", text: 'Málaga "}" \\', acts: [{ type: "inform", slots: { to: "Málaga" } }] }],
  },
  { id: "b", turns: [] },
];
const [first, second] = dialogues.map((dialogue) => JSON.stringify(dialogue));
const readText = (text, options?) => read(file("calls.jsonl", text), options);

describe("the writer and the reader", () => {
  const name = fc.constantFrom("inform", "from.desc", "__proto__", "constructor", "名称", "price range");
  const text = fc.string({ unit: "binary", maxLength: 8 });
  const score = fc.double({ min: 0, max: 1, noNaN: true });
  const slots = fc.uniqueArray(fc.tuple(name, fc.option(text)), { selector: ([slot]) => slot });
  const acts = fc.array(
    fc.tuple(name, slots).map(([type, entries]) => actOf(type, entries)),
    { maxLength: 3 },
  );
  const some = (fields, requiredKeys) => fc.record(fields, { requiredKeys }).map(present);
  const turn = some(
    {
      speaker: fc.constantFrom("system", "user"),
      text,
      acts,
      asr: fc.array(some({ text, score }, ["text", "score"]), { maxLength: 2 }),
      heard: fc.array(some({ acts, score, correct: fc.boolean() }, ["acts", "score"]), { maxLength: 2 }),
      bargeIn: fc.nat(5).map((afterActs) => ({ afterActs })),
      start: score,
      end: score,
      subtask: text,
    },
    ["speaker"],
  );
  const goal = fc
    .tuple(fc.array(fc.tuple(name, text)), fc.array(name))
    .map(([constraints, requests]) => ({ constraints: Object.fromEntries(constraints), requests }));
  const flag = fc.boolean();
  const ending = fc.constantFrom("closed", "hung-up", "turn-limit");
  const turns = fc.array(turn, { maxLength: 4 });
  const dialogue = some(
    { id: text, caller: text, success: flag, synthetic: flag, selfLabelled: flag, goal, ending, turns },
    ["id", "turns"],
  );

  it("agree on any dialogue, whatever its names spell", async () => {
    const property = fc.asyncProperty(dialogue, async (written) => {
      const line = formatDialogue(written);
      const [back] = (await readText(line)).dialogues;
      expect(back).toEqual(written);
      expect(formatDialogue(back)).toBe(line);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("write fields in one order", () => {
    expect(formatDialogue({ turns: [{ text: "hi", speaker: "user" }], id: "a" })).toBe(
      '{"id":"a","turns":[{"speaker":"user","text":"hi"}]}',
    );
  });
});

describe("a native file", () => {
  it.each([
    ["a byte-order mark and Windows line ends", `\uFEFF${first}\r\n${second}\r\n`],
    ["blank lines", `\n\n${first}\n  \n${second}`],
    ["an array", JSON.stringify(dialogues)],
    ["an indented array", JSON.stringify(dialogues, null, 2)],
    ["indented dialogues end to end", dialogues.map((each) => JSON.stringify(each, null, 2)).join("\n")],
    [
      "another letter case",
      `${first.replace('"user"', '" User"').replace("inform", "INFORM").replace('"to"', '"To"')}\n${second}`,
    ],
  ])("reads the same with %s", async (_, text) => {
    expect((await readText(text)).dialogues).toEqual(dialogues);
  });

  it("reads the same wherever its pieces happen to end", async () => {
    const many = Array.from({ length: 4000 }, (_, id) => ({ ...dialogues[0], id: String(id) }));
    expect((await readText(many.map(formatDialogue).join("\n"))).dialogues).toEqual(many);
  });

  it("takes acts as people type them, numbers as text, and null as absent", async () => {
    const corpus = await readText({
      id: 7,
      goal: null,
      turns: [{ speaker: "user", acts: "inform(seats=2)", text: null }],
    });
    expect(corpus.dialogues).toStrictEqual([
      { id: "7", turns: [{ speaker: "user", acts: [{ type: "inform", slots: { seats: "2" } }] }] },
    ]);
  });

  it.each([
    [
      '{"id":"c","turns":[{"speaker":"robot"}]}',
      'line 2: turns[0].speaker: expected "system" or "user", got "robot"',
    ],
    ['{"turns":[]}', "line 2: id: expected text, got nothing"],
    [
      '{"id":"c","turns":[{"speaker":"user","acts":[{"slots":{}}]}]}',
      "line 2: turns[0].acts[0].type: expected text",
    ],
    [
      '{"id":"c","turns":[{"speaker":"user","acts":"inform(a"}]}',
      'line 2: turns[0].acts: expected "," or ")"',
    ],
    [
      '{"id":"c","turns":[{"speaker":"user","asr":[{"text":"","score":7}]}]}',
      "line 2: turns[0].asr[0].score: expected at most 1, got 7",
    ],
    ['{"id":"c","turns":[]', "line 2: not valid JSON"],
    ['{"id":"c","tur', "line 2: not valid JSON"],
    [first, 'line 2: id: "a" is already taken by calls.jsonl, line 1'],
    [`{"id":"c","turns":${"[".repeat(10_000)}`, "line 2: the nesting is past the limit of 100 levels"],
  ])("is refused with the place and cause of fault %#", async (line, message) => {
    await expect(readText(`${first}\n${line}\n${second}\n`)).rejects.toThrow(`calls.jsonl, ${message}`);
  });

  it("is refused at the very line of a fault inside an indented dialogue", async () => {
    await expect(readText('{\n  "id": "a",\n  "success": True,\n  "turns": []\n}')).rejects.toThrow(
      "line 3: not valid JSON",
    );
  });

  it("is refused when empty, or cut off between the items of its array", async () => {
    await expect(readText("")).rejects.toThrow("calls.jsonl: the file is empty");
    await expect(readText(`[${first},`)).rejects.toThrow("cut short");
  });

  it("is refused past the limits on turns and on a line's length", async () => {
    const turns = Array(LIMITS.turns + 1).fill({ speaker: "user" });
    await expect(readText({ id: "a", turns })).rejects.toThrow("past the limit of 100,000 turns");
    await expect(readText(`{"id":"${"a".repeat(LIMITS.recordLength)}`)).rejects.toThrow(
      /line 1: .* past the limit/,
    );
  });

  it("is refused if it is not UTF-8, and read once its encoding is named", async () => {
    const latin = { name: "calls.jsonl", bytes: Buffer.from('{"id":"é\x80","turns":[]}', "latin1") };
    await expect(read(latin)).rejects.toThrow(/not UTF-8.*--encoding/);
    expect((await read(latin, { encoding: "windows-1252" })).dialogues[0].id).toBe("é€");
    await expect(read(latin, { encoding: "ansi" })).rejects.toThrow("--encoding: expected");
  });

  it("is read or refused, however it is damaged", async () => {
    const property = fc.asyncProperty(damaged(`${first}\n${second}`), (text) =>
      readsOrRefuses(() => readText(text)),
    );
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });
});

it("has a published JSON Schema that is current (`pnpm schema` rewrites it)", () => {
  const published = readFileSync(new URL("../../schema/dialogue.json", import.meta.url), "utf8");
  expect(JSON.parse(published)).toEqual(dialogueJsonSchema());
});
