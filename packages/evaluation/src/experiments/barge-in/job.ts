import { bayesCaller, bayesRecognizer, FeatureTable, type PartName } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { lacksToScore } from "../../measures/measure-part.ts";
import { type BlockSums, pairingBlocks } from "../../measures/paired-scores.ts";
import type { GraphBlock } from "../../report/report.ts";
import type { Job } from "../../study/job.ts";
import { type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import { networkFigure } from "./figure-1-network.ts";
import { durationScorer } from "./score-durations.ts";
import { recognitionScorer } from "./score-recognition.ts";
import { fitCaller, simulationScorer } from "./score-simulation.ts";
import type { ScoreName } from "./scores.ts";

export interface SplitResult {
  readonly blocks: readonly BlockSums<ScoreName>[];
  readonly tested: readonly string[];
  /** How many binary features Table 3 has for the system's turn, and for the user's. */
  readonly features: readonly [system: number, user: number];
  readonly network?: GraphBlock;
}

/** Trains on one split, and tallies all that its dialogues support. */
export const bargeInJob: Job<SplitName, SplitResult> = {
  name: "barge-in",
  run(study, split) {
    const { set, test, seed } = trialOf(study, split);
    const table = FeatureTable.of(set);
    const scorers = [durationScorer(set, table.durations)];
    const canScore = (part: PartName): boolean => lacksToScore(study, [split], part) === undefined;
    if (canScore("recognizer") && bayesRecognizer.lacks(set) === undefined) {
      scorers.push(recognitionScorer(set, test, table));
    }
    const caller = bayesCaller().lacks(set) === undefined ? fitCaller(set, table) : undefined;
    if (caller && canScore("caller"))
      scorers.push(simulationScorer(caller, set, Random.fromSeed(seed).fork("barge-in")));

    const blocks = pairingBlocks(test, splitsOf(study, "random").length).map((dialogues) => {
      const tallies: BlockSums<ScoreName> = {};
      for (const score of scorers) score(dialogues, tallies);
      return tallies;
    });
    return {
      blocks,
      tested: test.map(({ id }) => id),
      features: [table.system.length, table.user.length],
      network: caller && networkFigure(caller),
    };
  },
};
