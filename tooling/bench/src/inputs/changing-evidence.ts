import { JunctionTree, type Network, sample } from "@turnwise/bayesnet";
import type { Random } from "@turnwise/numerics";

export type Findings = Readonly<Record<string, string>>;

/** New findings on up to a fifth of the variables; then one is added, one changes its state, and one is withdrawn. */
function episode(network: Network, tree: JunctionTree, random: Random): Findings[] {
  const world = Object.entries(sample(network, random));
  const findings = random.shuffled(world).slice(0, 2 + random.int(Math.ceil(world.length / 5)));
  const [[name, state], ...others] = findings as [[string, string], ...[string, string][]];
  // Only a state that the other findings allow keeps the evidence possible.
  const posterior = tree.query({ given: Object.fromEntries(others), ask: [name] }).posteriors[name]!;
  const rivals = Object.keys(posterior).filter((rival) => rival !== state && posterior[rival]! > 0);
  const changed = [[name, rivals.length > 0 ? random.pick(rivals) : state], ...others];
  return [findings.slice(0, -1), findings, changed, changed.slice(0, -1)].map((one) =>
    Object.fromEntries(one),
  );
}

/** Evidence that changes both wholly and by one finding, which an incremental engine can make use of. */
export function changingEvidence(network: Network, episodes: number, random: Random): Findings[] {
  const tree = new JunctionTree(network);
  return Array.from({ length: episodes }, () => episode(network, tree, random)).flat();
}
