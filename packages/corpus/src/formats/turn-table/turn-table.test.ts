import { formatActs, parseActs } from "@turnwise/core-types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged, readsOrRefuses } from "../../testing/damage.ts";
import { file, read } from "../../testing/files.ts";
import { parseActCell } from "./act-cell.ts";

const readRows = (text, options?) => read(file("turns.csv", text), options);
const turnsOf = async (text, options?) => (await readRows(text, options)).dialogues[0].turns;

const clean = [
  "conversation_id,role,utterance,intent,confidence",
  "a,bot,Where to?,request(to),",
  "b,customer,hola,greet,0.5",
  "a,customer,no,negate,0.9",
  "a,customer,Málaga,inform(to=Málaga),0.75",
].join("\n");

describe("a table of turns", () => {
  it("joins a speaker's rows into a turn, though dialogues interleave", async () => {
    const acts = parseActs("negate & inform(to=Málaga)");
    const corpus = await readRows(clean);
    expect(corpus.dialogues.map(({ id }) => id)).toEqual(["a", "b"]);
    expect(corpus.dialogues[0].turns).toEqual([
      { speaker: "system", text: "Where to?", acts: parseActs("request(to)") },
      { speaker: "user", text: "no Málaga", acts, heard: [{ acts, score: 0.75 }] },
    ]);
    expect(corpus.selfLabelled).toBe(true);
  });

  it.each([
    ["a byte-order mark and Windows line ends", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["semicolons and decimal commas", clean.replaceAll(",", ";").replaceAll(".", ",")],
    ["tabs", clean.replaceAll(",", "\t")],
    [
      "other letter case and stray spaces",
      clean
        .replace("conversation_id,role", " Conversation ID , ROLE")
        .replace("bot", " Bot ")
        .replace("negate", " Negate"),
    ],
    [
      "a title and empty rows",
      `Calls in March;;;;\nExported, by us\n\n${clean.replaceAll(",", ";").replaceAll("\n", "\n;;;;\n")}`,
    ],
    ["per cent", clean.replace("0.5", "50").replace("0.9", "90").replace("0.75", "75%")],
    ["its header repeated", clean.replace("\nb,", `\n${clean.split("\n")[0]}\nb,`)],
  ])("reads the same with %s", async (_, text) => {
    expect((await readRows(text)).dialogues).toEqual((await readRows(clean)).dialogues);
  });

  it("keeps what was heard apart from what was meant, where it has both", async () => {
    const corpus = await readRows("call,speaker,act,predicted_intent,score\na,user,affirm,negate,0.4");
    expect(corpus.dialogues[0].turns).toEqual([
      { speaker: "user", acts: [{ type: "affirm" }], heard: [{ acts: [{ type: "negate" }], score: 0.4 }] },
    ]);
    expect(corpus.selfLabelled).toBeUndefined();
  });

  it("passes over a column that the options disown", async () => {
    expect((await readRows(clean, { columns: { confidence: "" } })).selfLabelled).toBeUndefined();
  });

  it("reads words with no label as unknown, and no words as silence", async () => {
    const turns = await turnsOf("call,speaker,text,act\na,user,hmm,\na,bot,hi,greet\na,user,,");
    expect([turns[0].acts, turns[2].acts]).toEqual([undefined, []]);
  });

  it("takes other names from the options, whatever they spell", async () => {
    const options = {
      columns: { dialogue: "Anruf", speaker: "__proto__", text: "Satz" },
      userSpeakers: ["Kunde"],
    };
    expect(await turnsOf("anruf,__proto__,satz\n1,KUNDE,ja", options)).toEqual([
      { speaker: "user", text: "ja" },
    ]);
  });

  it("takes a quote mark in unquoted TSV as text", async () => {
    expect((await turnsOf('call\tspeaker\ttext\na\tuser\t"Yes" I said'))[0].text).toBe('"Yes" I said');
  });

  it.each([
    ["2", "6.5", [2, 6.5]],
    ["00:02", "01:06.5", [2, 66.5]],
    ["1700000000000", "1700000004500", [0, 4.5]],
    ["2024-03-01T23:59:58Z", "2024-03-02T01:00:02.5+01:00", [0, 4.5]],
    ["01/02/2024 11:59:58 PM", "02/02/2024 12:00:02 AM", [0, 4]],
  ])("reads the times %s and %s", async (first, second, starts) => {
    const turns = await turnsOf(`call,speaker,text,time\na,bot,hi,${first}\na,user,hi,${second}`);
    expect(turns.map(({ start }) => start)).toEqual(starts);
  });

  it.each(["turn", "start"])("orders rows by their %s", async (column) => {
    const turns = await turnsOf(`call,speaker,text,${column}\na,user,second,10\na,bot,first,9`);
    expect(turns.map(({ text }) => text)).toEqual(["first", "second"]);
  });

  it.each([
    [
      "speaker,text\nuser,hi",
      'found no dialogue column among "speaker", "text". Name it with --column dialogue=HEADER',
    ],
    [
      'call,speaker,text\na,user,"two\nlines"\na,Kunde,hi',
      /line 4, column speaker: .*"Kunde".*--user-speaker/,
    ],
    ["call,speaker,text\na,user,yes, please", "line 2: the row has 4 cells and the header has 3"],
    ['call,speaker,text\na,user,"yes\na,bot,hi', "line 2: a quoted cell does not end"],
    ["call,speaker,act\na,user,inform(to", 'line 2, column act: expected "," or ")"'],
    ["call,speaker,text,Text\na,user,a,b", 'two columns are headed "text"'],
    ["call,speaker,text,time\na,user,hi,45365.396", "a spreadsheet's number for a date"],
    ["id,ticket,speaker,text\n1,a,bot,hi\n2,a,user,hi", "column id numbers the rows"],
    ["call,speaker,text\n", "a header and no rows"],
  ])("is refused with the cause of fault %#", async (text, message) => {
    await expect(readRows(text)).rejects.toThrow(message);
  });

  it("is read or refused, however it is damaged", async () => {
    await fc.assert(
      fc.asyncProperty(damaged(clean), (text) => readsOrRefuses(() => readRows(text))),
      { seed: 3, numRuns: 500 },
    );
  });
});

it.each([
  ["Question:Price:Day", "question(price, day=given)"],
  ["Opening:Nil:Nil", "opening()"],
  [
    "(Acceptance:Day:Nil) (Question:Price,Hour:Origin, Day)",
    "acceptance(day) & question(price, hour, origin=given, day=given)",
  ],
  ["inform(time=10:30:00)", "inform(time=10:30:00)"],
  ["Default Welcome Intent", "default welcome intent()"],
])("the label %s is %s", (cell, acts) => {
  expect(formatActs(parseActCell(cell))).toBe(acts);
});
