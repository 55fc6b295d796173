import fc from "fast-check";
import { IprGraph, type Step, type Walk } from "../index.ts";

/** Reads `S:hello U:inform+from S:bye`, where `+from` gives an attribute from that step on. */
export function stepsOf(script: string): Step[] {
  const given: string[] = [];
  return script.split(" ").map((word) => {
    const [act, ...attributes] = word.slice(2).split("+");
    given.push(...attributes);
    return { speaker: word[0] === "S" ? "system" : "user", act: act!, attributes: [...given] };
  });
}

export function graphOf(...scripts: string[]): IprGraph {
  return IprGraph.fit(scripts.map(stepsOf));
}

export function follow(walk: Walk, script: string): Walk {
  return stepsOf(script).reduce((before, step) => before.after(step), walk);
}

const anyName = fc.constantFrom("a", "b", "a|b", "a;b", "", "__proto__", "null", '","');

export const anyDialogue = fc.array(
  fc.record({
    speaker: fc.constantFrom("system" as const, "user" as const),
    act: anyName,
    attributes: fc.array(anyName, { maxLength: 2 }),
  }),
  { minLength: 1, maxLength: 8 },
);

export const anyCorpus = fc.array(anyDialogue, { minLength: 1, maxLength: 8 });
