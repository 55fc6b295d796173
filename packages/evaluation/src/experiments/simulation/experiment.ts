import { DISTANCE_NAMES } from "../../measures/distances.ts";
import type { TranscriptsBlock } from "../../report/report.ts";
import { unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { describeSplits, type SplitName, splitsOf, trialOf } from "../../study/splits.ts";
import { callingModel, lacksForCalls, type Methods } from "./calls.ts";
import { CALLER_DISTANCES, findingsJob, type Variant } from "./findings-job.ts";
import { type Calling, callingJob, floorJob } from "./jobs.ts";

interface Plan extends Omit<Calling, "split" | "model"> {
  readonly name: string;
  readonly methods?: Methods;
}

const CALLERS: readonly Plan[] = [
  { name: "Turnwise's default", distances: DISTANCE_NAMES, showsTranscripts: true },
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
    const all = (plans: readonly Plan[]): Promise<Outcome[]> =>
      Promise.all(plans.map((plan) => carryOut(plan, lab, splits)));
    const [callers, clear, managers, floors] = await Promise.all([
      all(CALLERS),
      all(isNoisy ? [CLEAR_LINE] : []),
      all(MANAGERS),
      Promise.all(splits.map((split) => lab.run(floorJob, split))),
    ]);
    const ours = callers[0]!;
    if ("lacks" in ours) return unmeasured(`Simulating calls needs ${ours.lacks}.`);
    const findings = await lab.run(findingsJob, {
      splits,
      floors,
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
