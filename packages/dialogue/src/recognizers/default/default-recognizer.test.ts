import { formatActs, parseActs, sameMeaning } from "@turnwise/core-types";
import { readCorpus } from "@turnwise/corpus/node";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { systemStates } from "../../tracker/replay.ts";
import { trainingSetOf } from "../../training/training-set.ts";
import { defaultRecognizer } from "./default-recognizer.ts";
import { dialoguesOf, spokenTrips, system, trained, typedTrips, user } from "./testing/trips.ts";

function expectMeaning({ acts }, expected) {
  expect(sameMeaning(acts, parseActs(expected)), `got ${formatActs(acts)}`).toBe(true);
}

const mapTurns = (dialogues, change) =>
  dialogues.map(({ id, turns }, index) => ({ id, turns: turns.map((turn) => change(turn, index)) }));

describe("the default recognizer, trained on typed text", () => {
  const { hear, recognizer, set, stateOf } = trained(typedTrips(90));

  it("gives each value to the slot that its neighbours name", () => {
    expectMeaning(hear("I go to Lima from New York"), "inform(from=New York, to=Lima)");
    expectMeaning(hear("from Lima to New York please"), "inform(from=Lima, to=New York)");
  });

  it("reads several values of one slot", () => {
    expectMeaning(hear("stop at Lima and at Perth"), "inform(via=Lima) & inform(via=Perth)");
  });

  it("copies a new value from the text, as it was spelt", () => {
    expect(formatActs(hear("a ticket to Santa Fé please").acts)).toBe("inform(to=Santa Fé)");
  });

  it("takes a new value that the system has just said", () => {
    expectMeaning(hear("that one will do", { prompt: "offer(to=Tromsø)" }), "inform(to=Tromsø)");
  });

  it("hears silence in a blank, and takes meanings without words as they come", () => {
    expectMeaning(hear(" "), "");
    expectMeaning(hear({}, { meanings: { "inform(to=Rome)": 0.8 } }), "inform(to=Rome)");
  });

  it("gives the same readings once stored and loaded, and the same bytes from the same seed", () => {
    const stored = JSON.stringify(recognizer.toData());
    const state = stateOf("when can I go to Cairo");
    expect(defaultRecognizer.load(JSON.parse(stored), set).recognize(state)).toEqual(
      recognizer.recognize(state),
    );
    expect(JSON.stringify(trained(typedTrips(90)).recognizer.toData())).toBe(stored);
  });
});

describe("the default recognizer, trained on speech", () => {
  const { hear } = trained(spokenTrips(120));

  it("overrules the top hypothesis where the line is known to mishear", () => {
    const words = { "a ticket to lima please": 0.5, "a ticket to oslo please": 0.4 };
    const meanings = { "inform(to=Lima)": 0.5, "inform(to=Oslo)": 0.4 };
    expectMeaning(hear(words, { meanings }), "inform(to=Oslo)");
  });

  it("tells noise from speech", () => {
    expectMeaning(hear({ yes: 0.1 }, { meanings: { affirm: 0.1 }, prompt: "reqmore" }), "");
    expectMeaning(hear({ yes: 0.9 }, { meanings: { affirm: 0.9 }, prompt: "reqmore" }), "affirm");
  });

  it("finds a new value in the N-best meanings", () => {
    const verdict = hear(
      { "a ticket to the big apple please": 0.9 },
      { meanings: { "inform(to=NYC)": 0.9 } },
    );
    expectMeaning(verdict, "inform(to=NYC)");
  });

  it("works on typed text alone, and on meanings alone", () => {
    expectMeaning(hear("From Cairo to Delhi, please!"), "inform(from=Cairo, to=Delhi)");
    expectMeaning(hear({}, { meanings: { "inform(from=Quito)": 0.9 } }), "inform(from=Quito)");
  });
});

describe("what the default recognizer learns from", () => {
  it("finds a misspelt value that only the database has", () => {
    const database = ["Reykjavik", "Marrakesh", "Oslo", "Lima"].map((to) => ({ to }));
    const dialogues = mapTurns(typedTrips(90), (turn, index) =>
      index % 3 === 0 ? { ...turn, text: turn.text?.replace("Bergen", "Bergenn") } : turn,
    );
    expectMeaning(
      trained(dialogues, { database }).hear("a ticket to reykjavic please"),
      "inform(to=Reykjavik)",
    );
  });

  it("learns from `correct` marks where no turn has acts", () => {
    const marked = mapTurns(spokenTrips(60), (turn) =>
      turn.speaker === "user" ? { ...turn, acts: undefined } : turn,
    );
    expect(defaultRecognizer.lacks(trainingSetOf(marked))).toBeUndefined();
    expectMeaning(trained(marked).hear("I leave from Perth"), "inform(from=Perth)");
  });

  it("is as sure as ever when most turns have no label", () => {
    const partly = mapTurns(typedTrips(150), (turn, index) =>
      turn.speaker === "user" && index % 3 > 0 ? { ...turn, acts: undefined } : turn,
    );
    const verdict = trained(partly).hear("I leave from Perth");
    expectMeaning(verdict, "inform(from=Perth)");
    expect(verdict.score).toBeGreaterThan(0.8);
  });

  it("scores a verdict with how often it is right", () => {
    const dialogues = dialoguesOf(200, (_, index) => [
      system("hello"),
      user(index % 10 < 7 ? "affirm" : "ack", "okay"),
    ]);
    expect(trained(dialogues).hear("okay").score).toBeCloseTo(0.7, 1);
  });

  it("reads a combination of acts that training never showed", () => {
    const dialogues = dialoguesOf(120, (random) => {
      const slots = random.shuffled(["fare", "time", "stop", "route", "gate"]).slice(0, 1 + random.int(3));
      const said = slots.includes("fare") ? slots.filter((slot) => slot !== "time") : slots;
      return [system("hello"), user(`request(${said})`, `tell me the ${said.join(" and the ")}`)];
    });
    expectMeaning(trained(dialogues).hear("tell me the fare and the time"), "request(fare, time)");
  });

  it("reads text without spaces", () => {
    const cities = ["北京", "上海", "广州", "深圳", "哈尔滨", "成都", "杭州", "石家庄"];
    const dialogues = dialoguesOf(60, (random) => {
      const [from, to] = random.shuffled(cities);
      const replies = [
        user(`inform(from=${from}, to=${to})`, `我想从${from}去${to}。`),
        user("request(fare)", "票价是多少？"),
      ];
      return [system("hello"), random.pick(replies)];
    });
    expectMeaning(trained(dialogues).hear("我想从乌鲁木齐去上海。"), "inform(from=乌鲁木齐, to=上海)");
  });

  it("works after three dialogues", () => {
    expectMeaning(trained(dialoguesOf(3, () => [user("greet", "hi")])).hear("hi"), "greet");
  });

  it("says what it lacks when users' turns have nothing to read", () => {
    const set = trainingSetOf(dialoguesOf(3, () => [user("greet", undefined)]));
    expect(defaultRecognizer.lacks(set)).toMatch(/`text`, `asr` or `heard`/);
  });

  it("stores no part of a word or value that only two dialogues hold, unless told to keep them", () => {
    const secrets = dialoguesOf(2, () =>
      Array.from({ length: 6 }, () => [
        { ...system("offer(to=Zzyzx)"), text: "you are off to Zzyzx" },
        user("inform(to=Zzyzx)", "qqvqq to Zzyzx qqvqq"),
      ]).flat(),
    );
    const quoted = (options) =>
      JSON.stringify(trained([...typedTrips(20), ...secrets], options).recognizer.toData(), (key, value) =>
        key === "bytes" || key === "steps" ? undefined : value,
      );
    expect(quoted({})).not.toMatch(/zzy|yzx|qqv|vqq/i);
    expect(quoted({ keepRare: true })).toMatch(/Zzyzx/);
  });
});

describeWithSharedData("the default recognizer on DSTC2", () => {
  it("beats the top hypothesis by far after 150 calls, and knows how sure to be", async () => {
    const { dialogues } = await readCorpus(sharedPath("corpora/dstc2_traindev.tar.gz"));
    const { recognizer, set } = trained(dialogues.filter((_, index) => index % 14 === 0));
    const outcomes = dialogues
      .filter((_, index) => index % 14 === 7)
      .flatMap((dialogue) => {
        const states = systemStates(dialogue, set, "recognizer");
        return dialogue.turns.flatMap((turn, index) => {
          if (turn.speaker === "system") return [];
          const [{ acts, score }] = recognizer.recognize(states[index + 1]);
          const top = states[index + 1].reply.meanings[0].acts;
          return { score, right: sameMeaning(acts, turn.acts), topRight: sameMeaning(top, turn.acts) };
        });
      });
    const mean = (field) => outcomes.reduce((sum, outcome) => sum + outcome[field], 0) / outcomes.length;
    expect(mean("right")).toBeGreaterThan(Math.max(0.76, mean("topRight") + 0.12));
    expect(Math.abs(mean("score") - mean("right"))).toBeLessThan(0.05);
  }, 120_000);
});
