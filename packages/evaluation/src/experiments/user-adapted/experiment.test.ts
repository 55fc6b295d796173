import { parseActs } from "@turnwise/core-types";
import { expect, it } from "vitest";
import { evaluate } from "../../evaluate.ts";

const system = (acts) => ({ speaker: "system", acts: parseActs(acts) });

/** The system checks what it heard with low confidence, which the last exchange's shapes cannot tell. */
function call(index) {
  const acts = parseActs("inform(to=mull)");
  const isSure = index % 2 === 0;
  const reply = { speaker: "user", acts, text: "mull", heard: [{ acts, score: isSure ? 0.9 : 0.2 }] };
  return {
    id: `${index}`,
    turns: [system("request(to)"), reply, system(isSure ? "offer(to=mull)" : "expl-conf(to=mull)")],
  };
}

async function findings(count, change = (turn) => turn) {
  const dialogues = Array.from({ length: count }, (_, index) => call(index)).map(({ id, turns }) => ({
    id,
    turns: turns.map(change),
  }));
  const study = { corpus: { name: "calls", format: "native", dialogues }, seed: 1 };
  return (await evaluate(study, { only: ["user-adapted"] })).sections[0];
}

const rowsOf = ({ blocks }, name) => blocks.find((block) => block.name === name).rows;

it("sets the manager beside the baseline, its ablations and the paper", async () => {
  const section = await findings(50);
  const [baseline, , , paper] = rowsOf(section, "matching");
  expect(baseline[1].value).toBeLessThan(60);
  expect([paper[1].value, paper[2]]).toEqual([100, 81.22]);
  expect(section.summary[1]).toMatch(/better than the last-exchange baseline \(p < 0.001\)/);
  expect(section.summary[2]).toMatch(/the user model helps is not borne out here/);
  const [, heardSubtask, , historySubtask] = rowsOf(section, "stages");
  expect(heardSubtask[2].value).toBe(100);
  expect(historySubtask[2].value).toBeLessThan(60);
});

it("measures three typed dialogues with no slots or roles", async () => {
  const section = await findings(3, ({ speaker, text }) => ({
    speaker,
    text,
    acts: [{ type: `${speaker}_blip` }],
  }));
  expect(rowsOf(section, "matching").map(([, matching]) => matching.value)).toEqual([
    100, 100, 100, 100, 100,
  ]);
  expect(section.method.join(" ")).toMatch(/one subtask.*no N-best meanings/);
});

it("measures what it can without users' acts, and says what the rest needs", async () => {
  const section = await findings(10, (turn) =>
    turn.speaker === "user" ? { ...turn, acts: undefined } : turn,
  );
  expect(rowsOf(section, "matching")).toHaveLength(2);
  expect(section.unmeasured[0]).toBe("The managers with a user model need user turns with `acts`.");
});

it("needs two dialogues", async () => {
  expect(await findings(1)).toMatchObject({
    blocks: [],
    unmeasured: [expect.stringContaining("two dialogues")],
  });
});
