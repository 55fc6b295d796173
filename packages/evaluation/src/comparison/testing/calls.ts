import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";

const PORTS = ["oban", "mull", "skye", "iona"];

export const said = (acts, text) => ({ speaker: "system", acts: parseActs(acts), text });

/** A user's turn, which the system heard as `heard`. */
export const spoke = (acts, heard = acts, more = {}) => ({
  speaker: "user",
  acts: parseActs(acts),
  heard: [{ acts: parseActs(heard), score: 0.95 }],
  ...more,
});

export const corpusOf = (name, dialogues) => ({ name, format: "native", dialogues });

/** Calls to a made-up ferry line, which checks each port and sometimes mishears it. */
export function ferryCalls(count, { seed = 1, mishears = 0.2, breaksIn = 0.2 } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const random = Random.fromSeed(seed).fork(index);
    const turns = [];
    for (const slot of ["from", "to"]) {
      const [port, other] = random.shuffled(PORTS);
      for (let heard; heard !== port; ) {
        heard = random.chance(mishears) ? other : port;
        const bargeIn = random.chance(breaksIn) ? { afterActs: 1 } : undefined;
        turns.push(
          said(`request(${slot}) & example(${slot}=oban)`, `Where ${slot}? Say Oban, for example.`),
          spoke(`inform(${slot}=${port})`, `inform(${slot}=${heard})`, { text: `${slot} ${port}`, bargeIn }),
          said(`expl-conf(${slot}=${heard})`, `Was that ${heard}?`),
          spoke(heard === port ? "affirm" : "negate"),
        );
      }
    }
    turns.push(said(`offer(boat=${random.pick(["nine", "ten", "noon"])})`), spoke("bye"), said("bye"));
    return { id: `call-${seed}-${index}`, caller: `caller-${index}`, turns };
  });
}

export const blockOf = (findings, name) => findings.blocks.find((block) => block.name === name);

/** The figures of the row with this title. */
export function rowOf(findings, block, title) {
  const row = blockOf(findings, block)?.rows.find(([first]) => first === title);
  return row?.slice(1).map((cell) => (cell?.unit === undefined ? cell : cell.figure));
}

/** Runs jobs as threads would: all that goes in or comes out passes through JSON. */
export const throughJson = (study) => async (job, input) =>
  JSON.parse(JSON.stringify(job.run(study, JSON.parse(JSON.stringify(input)))));
