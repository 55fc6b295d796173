import { parseActs } from "@turnwise/core-types";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inferDomain } from "../domain/infer.ts";
import { nBest, script } from "../testing/script.ts";
import { derived } from "./derived.ts";
import { systemStates, userStates } from "./replay.ts";
import { heardReplyOf, mergeMeanings, promptOf } from "./seats.ts";
import { recentTurns, systemStart, track } from "./state.ts";

const SYSTEM_ACTS = [
  "request(to)",
  "expl-conf(to=a)",
  "impl-conf(from=b)",
  "offer(name=x, fare=2)",
  "example(to=c)",
  "restart",
  "goback",
  "sorry",
];
const USER_ACTS = [
  "inform(to=a)",
  "inform(to=B, from=b)",
  "inform(this=dontcare)",
  "affirm",
  "negate",
  "request(fare)",
  "deny(to=a)",
  "",
];
const domain = inferDomain(
  [script("all", ...SYSTEM_ACTS.map((acts) => `S ${acts}`), ...USER_ACTS.map((acts) => `U ${acts}`))],
  {
    askedSlot: "this",
  },
);
const hearing = { asr: false, heard: true };
const frameAfter = (...lines) => userStates(script("a", ...lines), domain).at(-1).frame;
const hear = (state, scores) =>
  track(state, { speaker: "user", meanings: mergeMeanings(nBest(scores)), words: [] });

describe("the tracker", () => {
  it("sums hypotheses that agree, and lets new evidence displace old", () => {
    const first = hear(systemStart(domain), {
      "inform(to=a)": 0.4,
      "inform(to=b)": 0.3,
      "inform(to=B) & affirm": 0.2,
    });
    expect(first.frame.slots.get("to").beliefs.map(({ value, probability }) => [value, probability])).toEqual(
      [
        ["b", 0.5],
        ["a", 0.4],
      ],
    );
    const [best] = hear(first, { "inform(to=a)": 0.5 }).frame.slots.get("to").beliefs;
    expect(best).toEqual({ value: "a", probability: 0.7, total: 0.9 });
  });

  it("reads yes, no and 'any' against the question", () => {
    const asked = ["U inform(to=a)", "S expl-conf(to=a)"];
    expect(frameAfter(...asked, "U affirm").slots.get("to").stated).toMatchObject({
      value: "a",
      confirmed: true,
    });
    expect(frameAfter(...asked, "U negate").slots.get("to").stated).toBeUndefined();
    expect(
      frameAfter("S request(to)", "U", "S sorry", "U inform(this=dontcare)").slots.get("to").stated.value,
    ).toBe("dontcare");
  });

  it("keeps a request open until the system tells it", () => {
    expect([...frameAfter("U request(fare)", "S offer(name=x)").requests.keys()]).toEqual(["fare"]);
    expect(frameAfter("U request(fare)", "S offer(name=x, fare=2)").requests.size).toBe(0);
  });

  it("forgets the last answer on an undo, and all on a restart", () => {
    const said = ["U inform(from=b)", "S request(to)", "U inform(to=a)"];
    expect([...frameAfter(...said, "S goback").slots.keys()]).toEqual(["from"]);
    expect(frameAfter(...said, "S restart").slots.size).toBe(0);
  });

  it("leaves the user no trace of what a barge-in cut off", () => {
    const dialogue = script("a", "S sorry & offer(name=x) | Sorry. There is x.", "U1 affirm");
    const user = userStates(dialogue, domain).at(-1);
    expect(JSON.stringify(recentTurns(user))).not.toContain("x");
    const system = systemStates(dialogue, { domain, hearing }, "manager").at(-1);
    expect([system.frame.results, system.prompt.unspoken]).toEqual([0, parseActs("offer(name=x)")]);
  });

  const turn = fc.oneof(
    fc.subarray(SYSTEM_ACTS).map((acts) => ({ speaker: "system", acts: parseActs(acts.join("&")) })),
    fc.record({
      speaker: fc.constant("user"),
      heard: fc.array(
        fc.record({
          acts: fc.constantFrom(...USER_ACTS).map(parseActs),
          score: fc.nat(10).map((n) => n / 10),
        }),
      ),
      bargeIn: fc.option(fc.record({ afterActs: fc.nat(4) }), { nil: undefined }),
    }),
  );

  it("keeps each slot's beliefs a distribution, and never looks ahead", () => {
    fc.assert(
      fc.property(fc.array(turn, { maxLength: 12 }), fc.nat(12), (turns, cut) => {
        const statesOf = (some) => systemStates({ id: "a", turns: some }, { domain, hearing }, "manager");
        const states = statesOf(turns);
        for (const { beliefs } of states.at(-1).frame.slots.values()) {
          expect(beliefs.every(({ probability }) => probability >= 0)).toBe(true);
          expect(beliefs.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(1 + 1e-9);
        }
        expect(statesOf(turns.slice(0, cut)).at(-1).frame).toEqual(states[Math.min(cut, turns.length)].frame);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe("the system's seat", () => {
  const turn = { speaker: "user", text: "secret", acts: parseActs("inform(to=secret)") };

  it("never shows a verdict, nor the truth of a spoken turn", () => {
    const heard = [{ acts: parseActs("affirm"), score: 1, correct: true }];
    expect(JSON.stringify(heardReplyOf({ ...turn, heard }, hearing, "manager"))).not.toMatch(
      /secret|correct/,
    );
  });

  it("shows a typed turn's text to both listeners, and its acts to the manager alone", () => {
    const typed = { asr: false, heard: false };
    expect(heardReplyOf(turn, typed, "recognizer")).toMatchObject({
      meanings: [],
      words: [{ text: "secret" }],
    });
    expect(heardReplyOf(turn, typed, "manager").meanings).toEqual([{ acts: turn.acts, score: 1 }]);
  });
});

it("derives a value once for each state, however long the dialogue", () => {
  let steps = 0;
  const length = derived(
    () => 0,
    (earlier) => {
      steps++;
      return earlier + 1;
    },
  );
  let state = systemStart(domain);
  for (let turn = 0; turn < 20_000; turn++) state = track(state, promptOf({ acts: [] }));
  expect([length(state), length(state.previous), steps]).toEqual([20_000, 19_999, 20_000]);
});
