import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Random } from "@turnwise/numerics";
import { sharedPath } from "@turnwise/test-kit";
import fc from "fast-check";
import { parseNetwork } from "../formats/files.ts";
import { Network, type VariableDefinition } from "../network/network.ts";

export const YES_NO = ["yes", "no"];

/** P(A) = 0.4; B, C and D are each true with 0.8 if A, and 0.3 if not. */
export function star(suffix = ""): VariableDefinition[] {
  const root = { name: `A${suffix}`, states: YES_NO, table: [0.4, 0.6] };
  const child = { states: YES_NO, parents: [root.name], table: [0.8, 0.2, 0.3, 0.7] };
  return [root, ...["B", "C", "D"].map((name) => ({ name: name + suffix, ...child }))];
}

function randomRow(random: Random, length: number): number[] {
  const row = Array.from({ length }, () => (random.chance(0.15) ? 0 : random.float()));
  row[random.int(length)]! += 0.1;
  const sum = row.reduce((a, b) => a + b);
  return row.map((weight) => weight / sum);
}

/** With zeros in its tables, often in several parts, and declared in no particular order. */
function randomNetwork(random: Random, outline: readonly { name: string; states: string[] }[]): Network {
  const definitions = outline.map(({ name, states }, index) => {
    const parents = random.shuffled(outline.slice(0, index)).slice(0, random.int(4));
    const length = parents.reduce((rows, parent) => rows * parent.states.length, 1);
    const table = Array.from({ length }, () => randomRow(random, states.length)).flat();
    return { name, states, parents: parents.map((parent) => parent.name), table };
  });
  return new Network(random.shuffled(definitions), outline[0]!.name);
}

export function networks(
  names: fc.Arbitrary<string> = fc.stringMatching(/^[a-z]{1,3}$/),
): fc.Arbitrary<Network> {
  const variable = fc.record({ name: names, states: fc.uniqueArray(names, { minLength: 1, maxLength: 4 }) });
  const outline = fc.uniqueArray(variable, { minLength: 1, maxLength: 8, selector: ({ name }) => name });
  return fc
    .tuple(fc.nat(), outline)
    .map(([seed, variables]) => randomNetwork(Random.fromSeed(seed), variables));
}

export function sharedNetwork(name: string): Network {
  return parseNetwork(gunzipSync(readFileSync(sharedPath("networks", `${name}.bif.gz`))).toString(), name);
}
