import { type Act, shapeOf } from "@turnwise/core-types";
import {
  BayesCaller,
  type FeatureTable,
  type SimulationExample,
  simulationExamplesOf,
  type TrainingSet,
  USER_SPEAKS,
} from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { addTo, type BlockSums } from "../../measures/paired-scores.ts";
import { klDivergence } from "../../statistics/index.ts";
import { oncePerDialogue } from "./once-per-dialogue.ts";
import { type CALLERS, PLACES, percentOf, type ScoreName, type Scorer } from "./scores.ts";

type PairCounts = Map<string, number>;

const examples = oncePerDialogue((dialogue, { domain }) => simulationExamplesOf(dialogue, domain));

export function fitCaller(set: TrainingSet, table: FeatureTable): BayesCaller {
  return BayesCaller.fit(set.dialogues.flatMap(examples(set)), table, set.privacy);
}

function countPair(counts: PairCounts, prompt: readonly Act[], reply: readonly Act[] | undefined): void {
  const pair = `${shapeOf(prompt)} ${shapeOf(reply)}`;
  counts.set(pair, (counts.get(pair) ?? 0) + 1);
}

function tallyBargeIn(
  tallies: BlockSums<ScoreName>,
  caller: (typeof CALLERS)[number],
  afterActs: number | undefined,
): void {
  addTo(tallies, `${caller} barge-ins`, percentOf(afterActs !== undefined));
  if (afterActs === undefined) return;
  const at = Math.min(PLACES.length, Math.max(1, afterActs)) - 1;
  PLACES.forEach((place, index) => {
    addTo(tallies, `${caller} barge-ins over the ${place} act`, percentOf(index === at));
  });
}

/** Table 4: the caller answers each real prompt after its real history, free to break in and then not. */
export function simulationScorer(caller: BayesCaller, set: TrainingSet, random: Random): Scorer {
  const examplesOf = examples(set);
  const canBargeIn = caller.networks.classifiers.has(USER_SPEAKS);

  function simulatedBargeIn(
    { moments }: SimulationExample,
    tallies: BlockSums<ScoreName>,
  ): number | undefined {
    const chances = moments.slice(1).map((moment) => caller.chanceOfSpeaking(moment));
    const index = chances.findIndex((chance) => random.chance(chance));
    const afterActs = index < 0 ? undefined : index + 1;
    tallyBargeIn(tallies, "Simulated", afterActs);
    addTo(tallies, "Arg-max barge-ins", percentOf(chances.some((chance) => chance >= 0.5)));
    return afterActs;
  }

  return (dialogues, tallies) => {
    const real: PairCounts = new Map();
    const patient: PairCounts = new Map();
    const barging: PairCounts = new Map();
    for (const dialogue of dialogues) {
      for (const example of examplesOf(dialogue)) {
        const { moments, afterActs, turn } = example;
        countPair(real, moments.at(afterActs ?? -1)!.prompt, dialogue.turns[turn]!.acts);
        const whole = moments.at(-1)!;
        const answer = caller.replyAt(whole, false, random).acts;
        countPair(patient, whole.prompt, answer);
        if (!canBargeIn) continue;
        tallyBargeIn(tallies, "Real", afterActs);
        const cut = moments[simulatedBargeIn(example, tallies) ?? -1];
        // A caller who lets the prompt finish gives the same answer in both, so that chance alone parts them less.
        countPair(barging, (cut ?? whole).prompt, cut ? caller.replyAt(cut, true, random).acts : answer);
      }
    }
    if (real.size === 0) return;
    // Both simulations are smoothed over the same pairs.
    for (const pair of [...patient.keys(), ...barging.keys()]) real.set(pair, real.get(pair) ?? 0);
    addTo(tallies, "divergence without barge-in", klDivergence(real, patient));
    if (canBargeIn) addTo(tallies, "divergence with barge-in", klDivergence(real, barging));
  };
}
