import { DISTANCE_NAMES } from "../../measures/distances.ts";
import type { TranscriptsBlock } from "../../report/report.ts";
import { unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { callingModel, lacksForCalls, type Methods } from "./calls.ts";
import { CALLER_DISTANCES, findingsJob, type Variant } from "./findings-job.ts";
import { type Calling, callingJob, floorJob } from "./jobs.ts";

interface Plan extends Omit<Calling, "split" | "model"> {
  readonly name: string;
  readonly methods?: Methods;
}

/** All but the default pair stop after the split that brings them to this many calls. */
const FEWEST_SIDE_CALLS = 120;

const DEFAULT_PAIR: Plan = { name: "Turnwise's default", distances: DISTANCE_NAMES, showsTranscripts: true };

const CALLERS: readonly Plan[] = [
  { name: "Bayes nets", methods: { caller: "bayes" }, distances: CALLER_DISTANCES },
  { name: "Two-stage MaxEnt", methods: { caller: "maxent" }, distances: CALLER_DISTANCES },
  { name: "Dialogue graph", methods: { caller: "graph" }, distances: CALLER_DISTANCES },
];

const CLEAR_LINE: Plan = { name: "The default, with no recognition errors", noise: 0, distances: [] };

const MANAGERS: readonly Plan[] = [
  { name: "No user model", methods: { manager: "no-user-model" }, distances: [] },
  { name: "With the user model", methods: { manager: "mlp" }, distances: [] },
];

type Outcome =
  | (Variant & { readonly transcripts: readonly TranscriptsBlock[] })
  | { readonly name: string; readonly lacks: string };

async function carryOut(
  { name, methods, ...plan }: Plan,
  lab: Lab,
  splits: readonly SplitName[],
): Promise<Outcome> {
  const bySplit = await Promise.all(
    splits.map(async (split, at) => {
      const model = await callingModel(lab, split, methods);
      const showsTranscripts = plan.showsTranscripts && at === 0;
      return lacksForCalls(model) ?? lab.run(callingJob, { ...plan, split, model, showsTranscripts });
    }),
  );
  const lacks = bySplit.find((result) => typeof result === "string");
  if (lacks !== undefined) return { name, lacks };
  const called = bySplit.filter((result) => typeof result !== "string");
  return {
    name,
    profiles: called.flatMap(({ profiles }) => profiles),
    rounds: called.map(({ round }) => round),
    transcripts: called[0]!.transcripts,
  };
}

function variantsIn(outcomes: readonly Outcome[]): Variant[] {
  return outcomes.flatMap((outcome) => ("lacks" in outcome ? [] : outcome));
}

function firstSplits(study: Study, splits: readonly SplitName[]): SplitName[] {
  return splits.slice(0, Math.ceil(FEWEST_SIDE_CALLS / trialOf(study, splits[0]!).test.length));
}

/** Whole simulated calls against real ones that their model never saw. */
export const simulation: Experiment = {
  name: "simulation",
  title: "Simulated calls beside real ones",
  jobs: [callingJob, floorJob, findingsJob],
  async run(lab) {
    const splits = splitsOf(lab.study, "folds");
    if (splits.length === 0)
      return unmeasured("Testing a simulation needs at least two dialogues, or a test corpus.");
    const isNoisy = trialOf(lab.study, splits[0]!).set.hearing.heard;
    const sideSplits = firstSplits(lab.study, splits);
    const all = (plans: readonly Plan[]): Promise<Outcome[]> =>
      Promise.all(plans.map((plan) => carryOut(plan, lab, sideSplits)));
    const [ours, callers, clear, managers, floors] = await Promise.all([
      carryOut(DEFAULT_PAIR, lab, splits),
      all(CALLERS),
      all(isNoisy ? [CLEAR_LINE] : []),
      all(MANAGERS),
      Promise.all(splits.map((split) => lab.run(floorJob, split))),
    ]);
    if ("lacks" in ours) return unmeasured(`Simulating calls needs ${ours.lacks}.`);
    const findings = await lab.run(findingsJob, {
      splits,
      floors,
      ours,
      sideSplits: sideSplits.length,
      callers: variantsIn(callers),
      clear: variantsIn(clear),
      managers: managers.some((outcome) => "lacks" in outcome) ? [] : variantsIn(managers),
    });
    return {
      ...findings,
      method: [
        `Tested on ${describeSplits(splits)}. On each split the default caller phones the default manager as many times as there are ` +
          "held-out dialogues, and is measured against those alone; a distance is the mean over splits. For the floor, as many " +
          "training dialogues take the place of the simulated ones. Copies are of training dialogues.",
        `The judge has ${trialOf(lab.study, splits[0]!).test.length} dialogues of each kind on the first split. With more it would find smaller differences.`,
        ...(sideSplits.length < splits.length
          ? [
              `The table of callers, the clear line and the managers of MLPs use only the first ${sideSplits.length} of the ${splits.length} splits.`,
            ]
          : []),
        ...findings.method,
      ],
      blocks: [...findings.blocks, ...ours.transcripts],
      unmeasured: [
        ...findings.unmeasured,
        ...(isNoisy
          ? []
          : [
              "Recognition errors need user turns with N-best meanings (`heard`), so every simulated line is clear.",
            ]),
        ...[...callers, ...managers].flatMap((outcome) =>
          "lacks" in outcome ? `“${outcome.name}” needs ${outcome.lacks}.` : [],
        ),
      ],
    };
  },
};
