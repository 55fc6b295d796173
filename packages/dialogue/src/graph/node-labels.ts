import { type Act, foldValue, type Speaker } from "@turnwise/core-types";
import type { GraphNode, IprGraph, Step } from "@turnwise/ipr-graph";
import type { Frame, Statement } from "../tracker/frame.ts";
import { meaningsOf, type Prompt } from "../tracker/seats.ts";
import type { Reply, State } from "../tracker/state.ts";
import { type Privacy, RARE_VALUE } from "../training/privacy.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../training/shape-labels.ts";

/** How a node spells an attribute: `from=oakland` as in the paper, `from`, or `from:high`. */
export const LABEL_MODES = ["values", "names", "confidence"] as const;

export type LabelMode = (typeof LABEL_MODES)[number];

/** Spells one attribute. */
export type Speller = (slot: string, stated: Statement) => string;

const HIGH_CONFIDENCE = 0.5;

function spellerOf(mode: LabelMode, mayQuote: (attribute: string, value: string) => boolean): Speller {
  if (mode === "names") return (slot) => slot;
  if (mode === "confidence") {
    return (slot, { confidence, confirmed }) =>
      `${slot}:${confirmed || confidence > HIGH_CONFIDENCE ? "high" : "low"}`;
  }
  return (slot, { value }) => {
    const attribute = `${slot}=${foldValue(value)}`;
    return mayQuote(attribute, value) ? attribute : `${slot}=${RARE_VALUE}`;
  };
}

/** For training: a value that too few dialogues share never enters a label. */
export function privateSpeller(mode: LabelMode, privacy: Privacy): Speller {
  return spellerOf(mode, (_, value) => privacy.allowsValue(value));
}

/** For walking: a value that the graph lacks is a rare one, so it finds the nodes that rare values made. */
export function graphSpeller(mode: LabelMode, graph: IprGraph): Speller {
  const known = new Set<string>();
  for (const { attributes } of graph.nodes) for (const attribute of attributes) known.add(attribute);
  return spellerOf(mode, (attribute) => known.has(attribute));
}

function attributesOf({ slots }: Frame, spell: Speller): string[] {
  const attributes: string[] = [];
  for (const [slot, { stated }] of slots) if (stated !== undefined) attributes.push(spell(slot, stated));
  return attributes;
}

function wholeOf({ acts, unspoken }: Prompt): readonly Act[] {
  return unspoken.length === 0 ? acts : acts.concat(unspoken);
}

/**
 * The newest turn of a state, as a step through the graph. The system's seat has the whole of the turn that
 * it chose and the top meaning that it heard. The user's has the prompt as far as it was heard, and what they meant.
 */
export function stepOf<R extends Reply>(state: State<R>, spell: Speller): Step {
  const turn = state.turn!;
  const acts = turn.speaker === "system" ? wholeOf(turn) : meaningsOf(turn)[0]?.acts;
  return { speaker: turn.speaker, act: shapeLabelOf(acts), attributes: attributesOf(state.frame, spell) };
}

/** The acts, with every value `null`, behind each label on one side's edges. Absent for speech outside the grammar. */
export function skeletonsOf(graph: IprGraph, side: Speaker): Map<string, Act[] | undefined> {
  const edges = graph.nodes.flatMap((node) => node.edges.filter(({ speaker }) => speaker === side));
  return new Map(
    Array.from(new Set(edges.map(({ act }) => act)), (label) => [label, actsOfShapeLabel(label)]),
  );
}

/** The value that a node spells for a slot, unless it is rare or missing. */
export function valueAt({ attributes }: GraphNode, slot: string): string | null {
  const value = attributes.find((attribute) => attribute.startsWith(`${slot}=`))?.slice(slot.length + 1);
  return value && value !== RARE_VALUE ? value : null;
}
