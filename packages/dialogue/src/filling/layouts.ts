import { type Act, actOf, shapeOf, skeletonOf, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Domain, systemRole } from "../domain/domain.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Privacy } from "../training/privacy.ts";

/** Marks a value that depends on the dialogue, and is found when the turn is said. */
export const TO_FILL = "<fill>";

/** A system turn's acts in their spoken order, with only its constant values: examples and commands. */
export type Layout = readonly Act[];

/** By shape, and by shape after the reply just heard: each layout's index and count. */
export interface LayoutData {
  readonly layouts: readonly Layout[];
  readonly counts: readonly (readonly [key: string, readonly (readonly [layout: number, count: number])[]])[];
}

/** What follows a shape in a key, from the most of the last exchange to none of it. */
function situationsOf({ reply, prompt }: SystemState): string[] {
  const afterReply = `\n${shapeOf(reply?.meanings[0]?.acts)}`;
  return [`${afterReply}\n${shapeOf(prompt?.acts)}`, afterReply, ""];
}

function layoutOf(domain: Domain, acts: readonly Act[], privacy: Privacy): Layout {
  return acts.map((act) => {
    const isExample = systemRole(domain, act) === "instruction";
    const kept = (slot: string, value: string): string =>
      (isExample || slot === domain.commandSlot) && privacy.allowsValue(value) ? value : TO_FILL;
    return actOf(
      act.type,
      slotEntries(act).map(([slot, value]) => [slot, value === null ? null : kept(slot, value)]),
    );
  });
}

export function learnLayouts(
  turns: Iterable<readonly [before: SystemState, acts: readonly Act[]]>,
  privacy: Privacy,
  earlier: LayoutData = { layouts: [], counts: [] },
): LayoutData {
  const indices = new Map(earlier.layouts.map((layout, index) => [JSON.stringify(layout), index]));
  const counts = new Map(earlier.counts.map(([key, seen]) => [key, new Map(seen)]));
  for (const [before, acts] of turns) {
    const spelling = JSON.stringify(layoutOf(before.domain, acts, privacy));
    const index = indices.get(spelling) ?? indices.size;
    indices.set(spelling, index);
    for (const situation of situationsOf(before)) {
      const key = shapeOf(acts) + situation;
      const seen = counts.get(key) ?? new Map<number, number>();
      counts.set(key, seen.set(index, 1 + (seen.get(index) ?? 0)));
    }
  }
  return {
    layouts: Array.from(indices.keys(), (spelling) => JSON.parse(spelling) as Layout),
    counts: Array.from(counts, ([key, seen]) => [key, [...seen]]),
  };
}

/** A shape that was never logged is said in the order given, with every value to fill. */
function improvised(domain: Domain, skeleton: readonly Act[]): Layout {
  const toFill = (act: Act): Act =>
    actOf(
      act.type,
      slotEntries(act).map(([slot]) => [slot, TO_FILL]),
    );
  return skeleton.map((act) => (systemRole(domain, act) === "request" ? act : toFill(act)));
}

/** How the logged system laid out each shape. */
export class Layouts {
  readonly #layouts: readonly Layout[];
  readonly #counts: ReadonlyMap<string, readonly (readonly [number, number])[]>;

  constructor({ layouts, counts }: LayoutData) {
    this.#layouts = layouts;
    this.#counts = new Map(counts);
  }

  /** The shapes that the logged system said most, as acts whose values are `null`. */
  commonest(count: number): Act[][] {
    const skeletons = new Map(this.#layouts.map((layout) => [shapeOf(layout), skeletonOf(layout)]));
    const uses = (shape: string): number => this.#counts.get(shape)!.reduce((sum, [, each]) => sum + each, 0);
    return [...skeletons.keys()]
      .sort((a, b) => uses(b) - uses(a))
      .slice(0, count)
      .map((shape) => skeletons.get(shape)!);
  }

  /** Every act of the logged layouts. */
  get acts(): Act[] {
    return this.#layouts.flat();
  }

  /** Draws layouts for shapes, as seen in the situation most like this state's. */
  drawer(state: SystemState, random: Random): (skeleton: readonly Act[]) => Layout {
    const situations = situationsOf(state);
    return (skeleton) => {
      const shape = shapeOf(skeleton);
      for (const situation of situations) {
        const seen = this.#counts.get(shape + situation);
        if (seen !== undefined)
          return this.#layouts[seen[random.weighted(seen.map(([, count]) => count))]![0]]!;
      }
      return improvised(state.domain, skeleton);
    };
  }
}
