import type { Network, Observed } from "@turnwise/bayesnet";
import { InputError } from "@turnwise/core-types";
import { entriesOf } from "@turnwise/corpus";
import { checked } from "@turnwise/numerics";
import * as z from "zod";

export interface Question {
  readonly given: ReadonlyMap<string, Observed>;
  /** Absent for every variable. */
  readonly ask?: readonly string[];
}

/** Either name may hold "=", as the state `>=7.5` does, so the network says where the variable's name ends. */
function splitAssignment({ variables }: Network, assignment: string): [variable: string, state: string] {
  const splits = [...assignment.matchAll(/=/g)].flatMap(({ index }): [string, string][] => {
    const [name, state] = [assignment.slice(0, index), assignment.slice(index + 1)];
    return [
      [name.trim(), state.trim()],
      [name, state],
    ];
  });
  if (splits.length === 0) throw new InputError(`expected VAR=STATE, got ${JSON.stringify(assignment)}`);
  const statesOf = (name: string): readonly string[] | undefined =>
    variables.find((each) => each.name === name)?.states;
  return (
    splits.findLast(([name, state]) => statesOf(name)?.includes(state)) ??
    splits.find(([name]) => statesOf(name) !== undefined) ??
    splits[0]!
  );
}

/** The question that `--given` and `--ask` put, with every name checked. */
export function typedQuestion(
  network: Network,
  assignments: readonly string[],
  ask?: readonly string[],
): Question {
  const given = new Map<string, string>();
  for (const assignment of assignments) {
    const [name, state] = splitAssignment(network, assignment);
    network.stateIndexOf(network.indexOf(name), state);
    if ((given.get(name) ?? state) !== state) {
      throw new InputError(`variable "${name}" is given as both "${given.get(name)}" and "${state}"`);
    }
    given.set(name, state);
  }
  for (const name of ask ?? []) network.indexOf(name);
  return { given, ask };
}

/** The junction tree checks what is observed. Other fields, such as an id, are let be. */
const caseSchema = z.looseObject({
  given: entriesOf(z.custom<Observed>()).nullish(),
  ask: z.array(z.string()).nullish(),
});

/** A line of `--cases`, with `typed` filling in what it leaves out. */
export function questionOfCase(line: unknown, typed: Question): Question {
  const { given, ask, ...others } = checked(caseSchema, line);
  // Evidence under another name, or with none, would otherwise be answered quietly with the priors.
  const stranger = Object.keys(others)[0];
  if (given === undefined && stranger !== undefined) {
    throw new InputError(`expected a field "given", as in {"given": {"smoke": "yes"}}, got "${stranger}"`);
  }
  return { given: new Map([...typed.given, ...(given ?? [])]), ask: ask?.length ? ask : typed.ask };
}
