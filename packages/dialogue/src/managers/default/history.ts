import { type Act, foldValue, shapeOf, slotEntries } from "@turnwise/core-types";
import { type Domain, hasSystemRole, systemRole } from "../../domain/domain.ts";
import { derived } from "../../tracker/derived.ts";
import type { HeardReply } from "../../tracker/seats.ts";
import type { SystemState } from "../../tracker/state.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";

/** The course of a dialogue, as far as it bears on what a system does next. */
export interface History {
  /** The kinds of the latest prompts, and the shapes heard in the latest replies, newest first. */
  readonly prompts: readonly string[];
  readonly replies: readonly string[];
  /** The last prompt in full, whether or not the user let it finish. */
  readonly acts: readonly Act[];
  /** How many prompts in a row were of the last one's kind, and how many were apologies. */
  readonly repeats: number;
  readonly apologies: number;
  /** The last prompt that was no apology, and the one of another kind before it: where a system goes back to. */
  readonly topic?: string;
  readonly earlierTopic?: string;
  /** The last prompt that made a new offer or had none to make, which shows what the system searched by. */
  readonly search?: string;
  /** The act types that the system has used, which tell one version of it from another. */
  readonly habits: ReadonlySet<string>;
}

const NO_HISTORY: History = {
  prompts: [],
  replies: [],
  acts: [],
  repeats: 0,
  apologies: 0,
  habits: new Set(),
};
const REMEMBERED = 3;
const LONGEST_RUN = 4;
/** An act with more slots is a result, whose details say nothing of what follows. */
const MOST_SLOTS = 4;

/** A prompt's shape and its commands, as "start again?" and "the next bus?" can share a shape. */
function kindOf(domain: Domain, acts: readonly Act[]): string {
  const commands = acts
    .filter((act) => systemRole(domain, act) !== "instruction")
    .flatMap(slotEntries)
    .flatMap(([slot, value]) => (slot === domain.commandSlot ? ` ${value}` : []));
  return shapeOf(acts) + commands.join("");
}

function pushed(latest: readonly string[], newest: string): string[] {
  return [newest, ...latest.slice(0, REMEMBERED - 1)];
}

export const historyOf: (state: SystemState) => History = derived<HeardReply, History>(
  () => NO_HISTORY,
  (history, { domain, turn, frame, previous }) => {
    if (turn!.speaker === "user")
      return { ...history, replies: pushed(history.replies, shapeOf(turn!.meanings[0]?.acts)) };
    const acts = [...turn!.acts, ...turn!.unspoken];
    const kind = kindOf(domain, acts);
    const isApology = hasSystemRole(domain, acts, "apology");
    const isNewTopic = !isApology && kind !== history.topic;
    const hasSearched =
      frame.offered.length > previous!.frame.offered.length || frame.noResults > previous!.frame.noResults;
    return {
      prompts: pushed(history.prompts, kind),
      replies: history.replies,
      acts,
      repeats: kind === history.prompts[0] ? history.repeats + 1 : 0,
      apologies: isApology ? history.apologies + 1 : 0,
      topic: isNewTopic ? kind : history.topic,
      earlierTopic: isNewTopic ? history.topic : history.earlierTopic,
      search: hasSearched ? kind : history.search,
      habits: new Set([...history.habits, ...acts.map(({ type }) => type)]),
    };
  },
);

/** What the system has said so far. */
export function addHistory(bag: FeatureBag, state: SystemState): void {
  const { prompts, replies, acts, repeats, apologies, topic, earlierTopic, search, habits } =
    historyOf(state);
  const { frame, turn, length } = state;
  bag.add(`after ${turn?.speaker}`);
  bag.add(`length ${Math.floor(Math.log2(1 + length))}`);
  for (const [distance, kind] of prompts.entries()) bag.add(`prompt ${distance} ${kind}`);
  bag.add(`prompts ${prompts[0]} ${prompts[1]}`);
  bag.add(`earlier reply ${replies[1]}`);
  bag.add(`repeats ${Math.min(LONGEST_RUN, repeats)} ${prompts[0]}`);
  bag.add(`apologies ${Math.min(LONGEST_RUN, apologies)}`);
  bag.add(`apologies ${Math.min(LONGEST_RUN, apologies)} ${topic}`);
  bag.add(`topic ${topic}`);
  bag.add(`earlier topic ${earlierTopic}`);
  bag.add(`search ${search}`);
  bag.add(`results ${Math.min(3, frame.results)}`);
  bag.add(`no results ${Math.min(3, frame.noResults)}`);
  for (const type of habits) bag.add(`has used ${type}`, 0.5);
  for (const act of acts) {
    bag.set(`said ${act.type}`, 1);
    const entries = slotEntries(act);
    for (const [slot, value] of entries.length > MOST_SLOTS ? [] : entries) {
      bag.set(`said ${act.type} ${slot}`, 1);
      if (value !== null) bag.set(`said ${act.type} ${slot}=${foldValue(value)}`, 1);
    }
  }
}
