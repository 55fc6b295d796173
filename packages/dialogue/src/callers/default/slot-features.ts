import { groupOf } from "../../domain/domain.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { describeStanding } from "../situation/features.ts";
import { NO_STANDING, type Situation } from "../situation/situation.ts";

/** An act whose slots are to be chosen, in a reply of some kind. */
export interface Blank {
  readonly situation: Situation;
  readonly type: string;
  readonly kind: string;
}

/** Why a caller might name this slot now. Most features leave its name out, so that all slots share their weights. */
export function slotFeatures({ situation, type, kind }: Blank, named: string): FeatureBag {
  const { state, memory, prompt, standings, unsaid, open } = situation;
  const { domain, frame, goal } = state;
  const isPointer = named === domain.askedSlot;
  const slot = isPointer ? (frame.asked[0] ?? named) : named;
  const group = groupOf(domain, slot);
  const standing = standings.get(group) ?? NO_STANDING;
  const [last] = memory.exchanges;
  const act = isPointer ? `${type} pointer` : type;
  const described = describeStanding(standing);
  const request = `${open.includes(slot) ? "open" : goal?.requests.includes(slot)} ${frame.told.has(slot)}`;
  const bag = new FeatureBag();
  bag.add(`${act} is ${described}`);
  bag.add(`${act} ${named} is ${described}`);
  bag.add(`${act} wish ${standing.wish} ${memory.wishes.get(group)?.has(slot)}`);
  bag.add(`${act} wish at ${standing.wish} ${standing.isAsked} ${prompt.gist} ${kind}`);
  bag.add(`${act} request ${request}`);
  bag.add(`${act} ${named} request ${request}`);
  if (standing.isAsked) bag.add(`${act} asked ${frame.asked.includes(slot)}`);
  if (standing.differsFromGoal)
    bag.add(`${act} differs ${prompt.gist} ${memory.tellings.get(group)?.isChange}`);
  if (unsaid.includes(group)) bag.add(`${act} unsaid ${unsaid.indexOf(group)} of ${unsaid.length}`);
  if (open.includes(slot)) bag.add(`${act} open ${open.indexOf(slot)} of ${open.length}`);
  if (memory.timesRequested.has(slot)) bag.add(`${act} requested ${request} ${frame.requests.has(slot)}`);
  if (last?.requested.includes(slot)) bag.add(`${act} just requested ${frame.requests.has(slot)}`);
  if (last?.stated.has(group)) bag.add(`${act} just stated ${prompt.gist} ${standing.echo}`);
  if (last) bag.add(`${act} ${named} after ${last.requested} ${frame.requests.size > 0}`);
  const hasStrayed = [...memory.timesRequested.keys()].some((each) => !goal?.requests.includes(each));
  bag.add(`${act} strayed ${hasStrayed} ${request}`);
  bag.add(`${act} told ${frame.told.has(slot)} ${standing.wish} ${situation.offer} ${open.length > 0}`);
  return bag;
}

/** What a set of slots has beyond its members. `shape` is the act's with these slots. */
export function slotSetFeatures(
  { situation, type, kind }: Blank,
  slots: readonly string[],
  shape: string,
): FeatureBag {
  const { state, memory, prompt, unsaid, open } = situation;
  const groups = slots.map((slot) => groupOf(state.domain, slot));
  const bag = new FeatureBag();
  bag.add(shape);
  bag.add(`${shape} in ${kind}`);
  bag.add(`${shape} at ${prompt.shape}`);
  bag.add(`${type} size ${slots.length} ${prompt.gist}`);
  if (unsaid.length > 0 && unsaid.every((group) => groups.includes(group)))
    bag.add(`${type} all unsaid ${unsaid.length} ${prompt.gist}`);
  if (open.length > 0 && open.every((slot) => slots.includes(slot)))
    bag.add(`${type} all open ${open.length}`);
  const ago = memory.exchanges.findIndex((exchange) => exchange.shape.includes(shape));
  if (ago >= 0) bag.add(`${type} again ${Math.min(ago, 2)} ${prompt.gist}`);
  // Some callers say everything at once, and some one thing at a time.
  const lastAsking = memory.exchanges.find(({ requested }) => requested.length > 0);
  const firstTelling = memory.exchanges.findLast(({ stated }) => stated.size > 0);
  bag.add(
    `${type} size ${slots.length} after ${lastAsking?.requested.length} of ${Math.min(3, open.length)}`,
  );
  bag.add(`${type} size ${slots.length} opened with ${firstTelling?.stated.size}`);
  return bag;
}
