import type { Dialogue } from "@turnwise/core-types";
import { Model, type ModelData, simulate } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { type Round, roundOf } from "../../comparison/round.ts";
import { transcriptBlocks } from "../../comparison/transcripts.ts";
import { type DistanceName, sampleOf } from "../../measures/distances.ts";
import type { Profile } from "../../measures/profile.ts";
import type { TranscriptsBlock } from "../../report/report.ts";
import type { Job } from "../../study/job.ts";
import { type SplitName, trialOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { yardstickOf } from "./calls.ts";

export const [REAL, SIMULATED] = ["real", "simulated"];

export interface Calling {
  readonly split: SplitName;
  readonly model: ModelData;
  readonly noise?: number;
  /** To measure against the split's held-out dialogues. */
  readonly distances: readonly DistanceName[];
  readonly showsTranscripts?: boolean;
}

export interface Called {
  readonly profiles: readonly Profile[];
  readonly round: Round;
  readonly transcripts: readonly TranscriptsBlock[];
}

function randomOf({ seed }: Study, { index }: SplitName): Random {
  return Random.fromSeed(seed).fork("simulation", index);
}

/** A split's model holds as many calls as the split holds out, and is measured against those alone. */
export const callingJob: Job<Calling, Called> = {
  name: "simulation calls",
  run(study, { split, model, noise, distances, showsTranscripts }) {
    const { set, test } = trialOf(study, split);
    const random = randomOf(study, split);
    const yardstick = yardstickOf(study);
    const calls: Dialogue[] = [
      ...simulate(new Model(model), test.length, { seed: random.fork("calls").seed(), noise }),
    ];
    const second = sampleOf(calls, yardstick);
    const exhibits = [
      { name: REAL, dialogues: test, logs: set },
      { name: SIMULATED, dialogues: calls, logs: set },
    ];
    return {
      profiles: second.profiles,
      round:
        distances.length === 0
          ? {}
          : roundOf({ first: sampleOf(test, yardstick), second, sources: set.dialogues }, random, distances),
      transcripts: showsTranscripts ? transcriptBlocks(exhibits, random.fork("transcripts")) : [],
    };
  },
};

/** What a perfect simulator would score: as many training dialogues take the place of the simulated ones. */
export const floorJob: Job<SplitName, Round> = {
  name: "simulation floor",
  run(study, split) {
    const { set, test } = trialOf(study, split);
    const random = randomOf(study, split).fork("floor");
    const yardstick = yardstickOf(study);
    const shuffled = random.shuffled(set.dialogues);
    const [first, second] = [sampleOf(test, yardstick), sampleOf(shuffled.slice(0, test.length), yardstick)];
    // Stand-ins would all copy themselves, so the held-out dialogues are the ones searched for copies.
    return {
      ...roundOf({ first, second, sources: [] }, random),
      ...roundOf({ first: second, second: first, sources: set.dialogues }, random, ["copies"]),
    };
  },
};
