import { shapeOf } from "@turnwise/core-types";
import type { UserState } from "../tracker/state.ts";
import type { Method } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../training/shape-labels.ts";
import type { Caller } from "./caller.ts";

/** Each logged reply, after the shape of the prompt before it. */
type Replies = readonly (readonly [prompt: string, label: string, isBargeIn: boolean])[];

/** How many replies' worth of trust the overall frequencies get beside a prompt's own. */
const SMOOTHING = 3;

function callerOf(replies: Replies): Caller {
  const labels = [...new Set(replies.map(([, label]) => label))];
  const places = new Map(labels.map((label, place) => [label, place]));
  const shapes = labels.map((label) => shapeOf(actsOfShapeLabel(label)));
  // The last entry counts barge-ins, and the others each label.
  const overall = new Float64Array(labels.length + 1);
  const byPrompt = new Map<string, Float64Array>();
  for (const [prompt, label, isBargeIn] of replies) {
    if (!byPrompt.has(prompt)) byPrompt.set(prompt, new Float64Array(overall.length));
    for (const counts of [overall, byPrompt.get(prompt)!]) {
      counts[places.get(label)!]!++;
      if (isBargeIn) counts[labels.length]!++;
    }
  }
  const sharesAfter = ({ turn }: UserState): Float64Array => {
    const own = byPrompt.get(shapeOf(turn?.speaker === "system" ? turn.acts : []));
    const total = own?.subarray(0, -1).reduce((sum, count) => sum + count) ?? 0;
    return overall.map(
      (count, at) => ((own?.[at] ?? 0) + (SMOOTHING * count) / replies.length) / (total + SMOOTHING),
    );
  };
  return {
    forecast(state) {
      const shares = sharesAfter(state);
      return { bargeIn: shares.at(-1)!, shapes: new Map(shapes.map((shape, at) => [shape, shares[at]!])) };
    },
    // It knows whole prompts only, so it breaks in during the last act of one that it knows.
    breaksIn: (state, random) =>
      byPrompt.has(shapeOf(state.prompt?.acts)) && random.chance(sharesAfter(state).at(-1)!),
    reply: (state, _, random) => ({
      acts: actsOfShapeLabel(labels[random.weighted(sharesAfter(state).subarray(0, -1))]!),
    }),
    toData: () => replies,
  };
}

/** The baseline: replies and barge-ins as often as they followed a prompt of the same shape. */
export const lastPromptCaller: Method<Caller> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "user"),
  train: ({ dialogues }) =>
    callerOf(
      dialogues.flatMap(({ turns }) =>
        turns.flatMap(({ speaker, acts, bargeIn }, at) => {
          const prompt = turns[at - 1]?.speaker === "system" ? (turns[at - 1]!.acts ?? []) : [];
          return speaker === "user"
            ? [[shapeOf(prompt), shapeLabelOf(acts), bargeIn !== undefined] as const]
            : [];
        }),
      ),
    ),
  load: (data) => callerOf(data as Replies),
};
