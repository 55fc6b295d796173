import type { InferenceInput } from "../benchmarks/inference.ts";
import type { Findings } from "../inputs/changing-evidence.ts";
import { npmPeer } from "./serve.ts";
import { type Engine, servePosteriors } from "./serve-posteriors.ts";

interface Bayesjs {
  inferAll(network: object, given: Findings): ReturnType<Engine>;
}

type Variables = InferenceInput["variables"];

function nodeOf({ name, states, parents, table }: Variables[number], variables: Variables): object {
  let conditions: Findings[] = [{}];
  for (const parent of parents) {
    const parentStates = variables.find((variable) => variable.name === parent)!.states;
    conditions = conditions.flatMap((when) => parentStates.map((state) => ({ ...when, [parent]: state })));
  }
  const rows = conditions.map((when, row) => ({
    when,
    // biome-ignore lint/suspicious/noThenProperty: bayesjs gives the field this name.
    then: Object.fromEntries(states.map((state, at) => [state, table[row * states.length + at]])),
  }));
  return { id: name, states, parents, cpt: parents.length > 0 ? rows : rows[0]!.then };
}

const { peer, version } = npmPeer<Bayesjs>("bayesjs");

await servePosteriors(
  (variables) => {
    const network = Object.fromEntries(
      variables.map((variable) => [variable.name, nodeOf(variable, variables)]),
    );
    // Its cache is keyed by the evidence object, so a copy keeps it from remembering the last run.
    return (given) => peer.inferAll(network, { ...given });
  },
  { version },
);
