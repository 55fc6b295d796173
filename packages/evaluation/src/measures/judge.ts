import { type Dialogue, foldValue, shapeOf, slotEntries, type Turn } from "@turnwise/core-types";
import { crossValidationFolds } from "@turnwise/corpus";
import { FeatureBag, nGramsOf } from "@turnwise/dialogue";
import { maxent } from "@turnwise/maxent";
import { type Random, Vocabulary } from "@turnwise/numerics";

const FOLDS = 5;
const LONGEST_RUN = 3;

/** With fewer dialogues a side, a fold could lack one kind altogether. */
export const FEWEST_JUDGED = 2 * FOLDS;

function tokenOf({ speaker, acts, bargeIn }: Turn): string {
  return `${speaker === "system" ? "S" : "U"}${bargeIn === undefined ? "" : "!"}:${shapeOf(acts)}`;
}

function addValueHabits(bag: FeatureBag, turns: readonly Turn[]): void {
  const lastSaid = new Map<string, string>();
  for (const { speaker, acts = [] } of turns) {
    for (const [slot, value] of speaker === "user" ? acts.flatMap(slotEntries) : []) {
      if (value === null) continue;
      if (lastSaid.has(slot)) bag.set(lastSaid.get(slot) === foldValue(value) ? "repeats" : "changes", 1);
      lastSaid.set(slot, foldValue(value));
    }
  }
}

/** What the judge sees: runs of one to three shapes, the length, the last turn, and values repeated or changed. */
function judgeFeatures({ turns }: Dialogue): FeatureBag {
  const bag = new FeatureBag();
  const tokens = turns.map(tokenOf);
  for (const run of nGramsOf(tokens, LONGEST_RUN)) bag.set(`run ${run}`, 1);
  bag.add("length", Math.log1p(turns.length));
  bag.add(`length ${Math.floor(2 * Math.log2(1 + turns.length))}`);
  bag.add(`last ${tokens.at(-1)}`);
  addValueHabits(bag, turns);
  return bag;
}

export interface Verdict {
  readonly isSimulated: boolean;
  /** The held-out probability that the dialogue is simulated. */
  readonly score: number;
}

/** A logistic regression's cross-validated verdicts on as many dialogues of each kind. Their AUC is the Judge AUC. */
export function judge(real: readonly Dialogue[], simulated: readonly Dialogue[], random: Random): Verdict[] {
  const count = Math.min(real.length, simulated.length);
  const foldsOf = (dialogues: readonly Dialogue[], label: string) =>
    crossValidationFolds(
      random
        .fork(label)
        .shuffled(dialogues)
        .slice(0, count)
        .map((dialogue) => ({ bag: judgeFeatures(dialogue), label })),
      FOLDS,
      random.fork("folds", label),
    );
  const simulatedFolds = foldsOf(simulated, "simulated");
  return foldsOf(real, "real").flatMap((realFold, fold) => {
    const train = [...realFold.train, ...simulatedFolds[fold]!.train];
    const vocabulary = Vocabulary.fit(
      train.map(({ bag }) => bag),
      { minCount: 2 },
    );
    const classifier = maxent.fit(
      train.map(({ bag, label }) => ({ features: vocabulary.encode(bag), label })),
    );
    return [...realFold.test, ...simulatedFolds[fold]!.test].map(({ bag, label }) => ({
      isSimulated: label === "simulated",
      score: classifier.probabilities(vocabulary.encode(bag))[classifier.labels.indexOf("simulated")]!,
    }));
  });
}
