import { readFileSync } from "node:fs";
import { Random } from "@turnwise/numerics";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { expect, it } from "vitest";
import { sample } from "../network/sample.ts";
import { sharedNetwork } from "../testing/networks.ts";
import { type Answer, JunctionTree } from "./junction-tree.ts";

const ANSWERED =
  "asia cancer earthquake survey sachs alarm insurance win95pts andes pigs water mildew barley diabetes munin3";

function casesFor(name: string): (Answer & { given: Record<string, string> })[] {
  const lines = readFileSync(sharedPath("networks", "posteriors.jsonl"), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line)).filter(({ network }) => network === name);
}

/** ln P(e) = Σ ln P(eᵢ | e₁ … eᵢ₋₁), over the first few findings. */
function expectChainRule(tree: JunctionTree, findings: [string, string][]): void {
  const given = new Map<string, string>();
  let sum = 0;
  for (const [name, state] of findings.slice(0, 4)) {
    sum += Math.log(tree.query({ given, ask: [name] }).posteriors[name]![state]!);
    given.set(name, state);
  }
  expect(tree.query({ given, ask: [] }).logEvidence).toBeCloseTo(sum, 8);
}

describeWithSharedData("the standard networks", () => {
  // The file's `logEvidence` is not compared: asked for a few variables, pyAgrum leaves out of it the evidence
  // that is d-separated from them.
  it.each(ANSWERED.split(" "))("%s gives pyAgrum's posteriors", (name) => {
    const tree = new JunctionTree(sharedNetwork(name));
    const cases = casesFor(name);
    expect(cases).not.toHaveLength(0);
    for (const { given, posteriors } of cases) {
      const answer = tree.query({ given, ask: Object.keys(posteriors) });
      for (const [variable, posterior] of Object.entries(posteriors)) {
        for (const [state, probability] of Object.entries(posterior)) {
          expect(answer.posteriors[variable]![state]).toBeCloseTo(probability, 6);
        }
      }
      expectChainRule(tree, Object.entries(given));
    }
  });

  it.each(["child", "link", "munin1"])("%s answers small questions in 128 MiB", (name) => {
    const network = sharedNetwork(name);
    const random = Random.fromSeed(1);
    const findings = random.shuffled(Object.entries(sample(network, random))).slice(0, 3);
    expectChainRule(new JunctionTree(network, { memoryLimit: 2 ** 27 }), findings);
  });
});
