import { parseActs } from "@turnwise/core-types";
import { describe, expect, it } from "vitest";
import { Lab } from "../../study/lab.ts";
import { trouble } from "./experiment.ts";

const system = (acts, text?) => ({ speaker: "system", acts: parseActs(acts), text });
const user = (meant, heard = meant, more = {}) => ({
  speaker: "user",
  acts: parseActs(meant),
  heard: [{ acts: parseActs(heard), score: 0.9 }],
  ...more,
});

const ASK = system("request(from)", "Where from?");
const CONFIRM = system("expl-conf(from=oakland)");
const RESULT = system("offer(name=61c)");
const SERVED = [ASK, user("inform(from=oakland)"), CONFIRM, user("affirm()"), RESULT];

const times = (count, turns, more = {}) => Array.from({ length: count }, () => ({ turns, ...more }));

function findingsOf(calls, options = {}, corpus = {}) {
  const dialogues = calls.map((call, index) => ({ id: `call-${index}`, ...call }));
  const study = { corpus: { name: "calls", format: "native", dialogues, ...corpus }, seed: 1, ...options };
  return trouble.run(new Lab(study, async (job, input) => job.run(study, input)));
}

/** Each row's first cell and counts, and its rate without the interval. */
function rowsOf({ blocks }, name) {
  const { rows } = blocks.find((block) => block.name === name);
  return rows.map(([first, ...rest]) => [
    first,
    ...rest.filter((cell) => typeof cell !== "string").map((cell) => cell.value ?? cell),
  ]);
}

describe("where calls go wrong", () => {
  it("counts each trouble against the prompt that met it", async () => {
    const findings = await findingsOf([
      ...times(20, SERVED),
      ...times(10, SERVED.with(1, user("inform(from=oakland)", "inform(from=oakmont)"))),
      ...times(6, SERVED.with(3, user("affirm()", "affirm()", { bargeIn: { afterActs: 1 } }))),
      ...times(4, SERVED.with(1, user(""))),
    ]);
    expect(rowsOf(findings, "misheard")).toEqual([
      ["request(from)", 25, 10, 40],
      ["All prompts", 12.5, 10, 80],
    ]);
    expect(rowsOf(findings, "interrupted")[0]).toEqual(["expl-conf(from)", 15, 6, 40]);
    expect(rowsOf(findings, "silence")[0]).toEqual(["request(from)", 10, 4, 40]);
    expect(rowsOf(findings, "confusions")).toEqual([["inform(from=oakland)", expect.closeTo(1000 / 36), 10]]);
    expect(findings.summary).toContain("No prompt is hung up on.");
  });

  it("counts no ordinary end of a call as hanging up", async () => {
    const unserved = SERVED.slice(0, 3);
    const findings = await findingsOf([
      ...times(10, SERVED),
      ...times(5, [...unserved, user("bye()")]),
      ...times(5, [...unserved, user("negate()"), system("bye()")]),
      ...times(5, unserved, { ending: "turn-limit" }),
      ...times(5, unserved, { success: true }),
      ...times(6, unserved),
      ...times(4, [...unserved, user("negate()")]),
    ]);
    expect(rowsOf(findings, "hung-up").slice(0, -1)).toEqual([["expl-conf(from)", 25, 10, 40]]);
  });

  it("ranks no prompt that played rarely, or in few calls", async () => {
    const stuck = Array.from({ length: 30 }, () => [system("request(to)"), user("")]).flat();
    const findings = await findingsOf([
      ...times(20, SERVED.with(1, user(""))),
      ...times(19, [system("request(time)"), user(""), RESULT]),
      ...times(2, [...stuck, RESULT]),
    ]);
    expect(rowsOf(findings, "silence").map(([prompt]) => prompt)).toEqual(["request(from)", "All prompts"]);
  });

  it("quotes no wording or value that fewer than three calls share, unless told to", async () => {
    const personal = Array.from({ length: 15 }, () => [
      system("request(to)", "Where to, Ms Zabriskie?"),
      user("inform(to=zelienople)", "inform(to=zion)"),
    ]).flat();
    const calls = [
      ...times(2, personal),
      ...times(5, [system("request(to)"), user("inform(to=airport)", "")]),
    ];
    const findings = await findingsOf(calls);
    expect(rowsOf(findings, "misheard")[0]).toEqual(["request(to)", 100, 35, 35]);
    expect(JSON.stringify(findings)).not.toMatch(/zabriskie|zelienople|zion/i);
    expect(JSON.stringify(await findingsOf(calls, { keepRare: true }))).toMatch(
      /Zabriskie.*zelienople.*zion/,
    );
  });

  it("counts prompts with no acts by their wording", async () => {
    const findings = await findingsOf(times(20, [{ speaker: "system", text: "Hello?" }, user("")]));
    expect(rowsOf(findings, "silence")[0]).toEqual(["Hello?", 100, 20, 20]);
  });

  it("does not judge a system's hearing by its own guesses", async () => {
    const { unmeasured } = await findingsOf(times(20, SERVED), {}, { selfLabelled: true });
    expect(unmeasured[0]).toMatch(/^Mishearings/);
  });

  it("says what a bare corpus lacks", async () => {
    const findings = await findingsOf(
      times(3, [ASK, { speaker: "user", acts: parseActs("inform(from=a)") }]),
    );
    expect(findings.blocks).toEqual([]);
    expect(findings.unmeasured.join("\n")).toMatch(/`heard`.*\n.*`bargeIn`.*\n.*`\[\]`.*\n.*`success`/);
  });
});
