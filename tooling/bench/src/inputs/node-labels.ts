import { type Dialogue, shapeOf } from "@turnwise/core-types";
import { IprGraph, labelOf, type State, type Step } from "@turnwise/ipr-graph";
import type { Random } from "@turnwise/numerics";

export interface LabelSearch {
  readonly labels: readonly string[];
  /** All different, and none among the labels. */
  readonly queries: readonly string[];
}

/** Attributes are the values that the system has heard so far. */
function stepsOf({ turns }: Dialogue): Step[] {
  const values = new Map<string, string>();
  return turns.map(({ speaker, acts, heard }) => {
    const known = heard?.[0]?.acts ?? acts;
    for (const { type, slots = {} } of speaker === "user" ? (known ?? []) : []) {
      for (const [slot, value] of type === "inform" ? Object.entries(slots) : []) {
        values.set(slot, `${slot}=${value}`);
      }
    }
    return { speaker, act: shapeOf(known), attributes: [...values.values()] };
  });
}

function statesOf(dialogues: readonly Dialogue[]): readonly State[] {
  return IprGraph.fit(dialogues.map(stepsOf)).nodes;
}

function slotOf(attribute: string): string {
  return attribute.slice(0, attribute.indexOf("="));
}

/**
 * The labels of the graph of nine dialogues in ten, and as queries the states of the rest that it lacks.
 * A graph with too few nodes is filled up with copies of them whose values are drawn from the other nodes'.
 */
export function labelSearch(
  dialogues: readonly Dialogue[],
  size: { readonly labels: number; readonly queries: number },
  random: Random,
): LabelSearch {
  const nodes = statesOf(dialogues.filter((_, index) => index % 10 !== 0));
  const bySlot = new Map<string, string[]>();
  for (const attribute of nodes.flatMap(({ attributes }) => attributes)) {
    if (!bySlot.has(slotOf(attribute))) bySlot.set(slotOf(attribute), []);
    bySlot.get(slotOf(attribute))!.push(attribute);
  }
  const labels = new Set(nodes.slice(0, size.labels).map(labelOf));
  while (labels.size < size.labels) {
    const node = random.pick(nodes);
    const attributes = node.attributes.map((attribute) => random.pick(bySlot.get(slotOf(attribute))!));
    labels.add(labelOf({ ...node, attributes }));
  }
  const heldOut = new Set(statesOf(dialogues.filter((_, index) => index % 10 === 0)).map(labelOf));
  const unseen = [...heldOut].filter((label) => !labels.has(label));
  return { labels: [...labels], queries: random.shuffled(unseen).slice(0, size.queries) };
}
