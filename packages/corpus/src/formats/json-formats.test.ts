import { formatActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { file, read } from "../testing/files.ts";

const actsIn = ({ dialogues }) => dialogues[0].turns.map(({ acts }) => acts && formatActs(acts));

describe("Schema-Guided Dialogue", () => {
  const turn = (speaker, actions, service_results?) => ({
    speaker,
    utterance: "…",
    frames: [{ actions, service_results }],
  });
  const dialogue = {
    dialogue_id: "1_00000",
    services: ["Trains_1"],
    turns: [
      turn("USER", [
        { act: "INFORM", slot: "to", values: ["NYC"], canonical_values: ["New York"] },
        { act: "AFFIRM", slot: "", values: [] },
      ]),
      turn(
        "SYSTEM",
        [
          { act: "OFFER", slot: "class", values: ["first", "second"] },
          { act: "REQUEST", slot: "date" },
        ],
        [{ To: "New York" }, { To: "New York" }],
      ),
      turn("USER", undefined),
    ],
  };

  it("gives canonical values, every value of an action, and each result once", async () => {
    const corpus = await read(file("dialogues_001.json", [dialogue]));
    expect(actsIn(corpus)).toEqual([
      "inform(to=New York) & affirm()",
      "offer(class=first) & offer(class=second) & request(date)",
      undefined,
    ]);
    expect(corpus).toMatchObject({ format: "sgd", database: [{ to: "New York" }] });
  });

  it("is split by its folders, whose ids repeat", async () => {
    const files = ["dev", "train"].flatMap((part) => [
      file(`${part}/dialogues_001.json`, [dialogue]),
      file(`${part}/schema.json`, [{ service_name: "Trains_1" }]),
    ]);
    expect(await read(files)).toMatchObject({
      officialSplit: { dev: ["1_00000"], train: ["1_00000#2"] },
      skipped: [],
    });
  });

  it("names a dialogue that it cannot use, and reads on", async () => {
    const corpus = await read(file("d.json", [{ ...dialogue, turns: [turn("NARRATOR", [])] }, dialogue]));
    expect(corpus.dialogues).toHaveLength(1);
    expect(corpus.skipped).toEqual([expect.stringContaining("d.json, line 1: turns[0].speaker: expected")]);
  });
});

describe("ConvLab's unified format", () => {
  const dialogueIn = (domain, data_split) => ({
    dialogue_id: `x-${data_split}`,
    data_split,
    goal: { inform: { [domain]: { Area: "south", food: "" } }, request: { [domain]: { phone: "" } } },
    turns: [
      {
        speaker: "user",
        utterance: "…",
        dialogue_acts: {
          categorical: [{ intent: "Inform", domain, slot: "area", value: "south" }],
          "non-categorical": [],
          binary: [
            { intent: "request", domain, slot: "phone" },
            { intent: "greet", domain: "general", slot: "" },
          ],
        },
      },
      {
        speaker: "system",
        utterance: "…",
        dialogue_acts: { categorical: [], "non-categorical": [], binary: [] },
      },
    ],
  });

  it("has plain slots in one domain, and unknown acts on a side with no labels", async () => {
    const corpus = await read(
      file("dialogues.json", [dialogueIn("hotel", "train"), dialogueIn("hotel", "validation")]),
    );
    expect(actsIn(corpus)).toEqual(["inform(area=south) & request(phone) & greet()", undefined]);
    expect(corpus.dialogues[0].goal).toEqual({ constraints: { area: "south" }, requests: ["phone"] });
    expect(corpus.officialSplit).toEqual({ train: ["x-train"], dev: ["x-validation"] });
  });

  it("puts the domain before each slot where the corpus has several", async () => {
    const corpus = await read(
      file("dialogues.json", [dialogueIn("hotel", "train"), dialogueIn("taxi", "test")]),
    );
    expect(actsIn(corpus)[0]).toBe("inform(hotel.area=south) & request(hotel.phone) & greet()");
    expect(corpus.dialogues[1].goal).toEqual({
      constraints: { "taxi.area": "south" },
      requests: ["taxi.phone"],
    });
  });

  it("does not count the sample beside the corpus twice", async () => {
    const dialogues = [dialogueIn("hotel", "train")];
    expect(
      (await read([file("data/dialogues.json", dialogues), file("dummy_data.json", dialogues)])).dialogues,
    ).toHaveLength(1);
  });
});

describe("a Rasa tracker", () => {
  const action = (name) => ({ event: "action", name, timestamp: 100 });
  const parse_data = {
    intent: { name: "deny+book", confidence: 0.7 },
    intent_ranking: [
      { name: "deny+book", confidence: 0.7 },
      { name: "greet", confidence: 0.2 },
    ],
    entities: [
      { entity: "city", role: "to", value: "Bonn" },
      { entity: "seats", value: 2 },
      { entity: "time", value: { from: 1 } },
    ],
  };
  const tracker = {
    sender_id: "s",
    events: [
      action("action_session_start"),
      action("action_listen"),
      { event: "user", timestamp: 102.5, text: "no, Bonn", parse_data },
      action("trip_form"),
      { event: "bot", timestamp: 103, text: "When?", metadata: { utter_action: "utter_ask_day" } },
      { event: "slot", name: "requested_slot", value: "day" },
      action("action_listen"),
      { event: "user", text: "", parse_data: { intent: { name: null, confidence: 0 }, entities: [] } },
    ],
  };

  it("gives what the bot heard as the acts, and a turn up to each action_listen", async () => {
    const corpus = await read(file("tracker.json", tracker));
    expect(actsIn(corpus)).toEqual([
      'deny() & book(city.to=Bonn, seats=2, time="{\\"from\\":1}")',
      "trip_form() & utter_ask_day() & request(day)",
      undefined,
    ]);
    expect(corpus.dialogues[0].turns).toMatchObject([
      { start: 2.5, heard: [{ score: 0.7 }, { score: 0.2 }] },
      { text: "When?", start: 3 },
      {},
    ]);
    expect(corpus.selfLabelled).toBe(true);
  });

  it("stays self-labelled in the native format", async () => {
    const { dialogues } = await read(file("tracker.json", tracker));
    expect(await read(file("native.json", dialogues))).toMatchObject({
      format: "native",
      selfLabelled: true,
    });
  });

  it("is named and left out if nobody spoke", async () => {
    const corpus = await read(
      file("t.json", [tracker, { sender_id: "idle", events: [action("action_listen")] }]),
    );
    expect(corpus.skipped).toEqual(['t.json, line 1: dialogue "idle" has no user turn']);
  });
});
