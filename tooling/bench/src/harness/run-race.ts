import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Contender, Patience, Race } from "./benchmark.ts";
import { measure, type Outcome } from "./measure.ts";

export interface Result {
  readonly name: string;
  readonly units: number;
  readonly target: number | undefined;
  readonly turnwise: Outcome;
  readonly handicapped: Outcome | undefined;
  /** Empty if Turnwise gave no answer to hold them to. */
  readonly peers: readonly Outcome[];
}

/** A peer that is this many times slower than another cannot change the ratio. */
const HOPELESS = 1.5;

/** Times one contender after another, each in a process of its own. */
export async function runRace<Answer>(
  race: Race<Answer>,
  patience: Patience,
  repeats: number,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "turnwise-bench-"));
  const inputFile = join(folder, race.fileName ?? "input.json");
  const time = (contender: Contender, limit: number, ours?: Answer): Promise<Outcome<Answer>> =>
    measure<Answer>(contender, {
      inputFile,
      repeats,
      limit,
      judge: (answer) => race.judge(answer, ours ?? answer),
    });
  try {
    await writeFile(inputFile, race.input);
    const turnwise = await time(race.turnwise, patience.most);
    const result = { name: race.name, units: race.units ?? 1, target: race.target, turnwise };
    if (turnwise.kind !== "timed") return { ...result, handicapped: undefined, peers: [] };

    const peers: Outcome[] = [];
    let limit = patience.most;
    for (const peer of race.peers) {
      const outcome = await time(peer, limit, turnwise.answer);
      peers.push(outcome);
      if (outcome.kind === "timed" && outcome.verdict.agrees) {
        limit = Math.min(limit, Math.max(patience.least, HOPELESS * outcome.seconds));
      }
    }
    const handicapped = race.handicapped && (await time(race.handicapped, patience.most, turnwise.answer));
    return { ...result, handicapped, peers };
  } finally {
    await rm(folder, { recursive: true });
  }
}
