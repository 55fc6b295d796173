import { groupOf } from "../../domain/domain.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import type { Memory } from "./memory.ts";
import type { Situation, Standing } from "./situation.ts";

/** 0, 1, 2, 3, then ever wider steps. */
export function bucket(count: number): number {
  return count < 4 ? count : Math.floor(2 * Math.log2(count));
}

/** A standing in one word, such as `said asked wrong:explicit-confirmation`. */
export function describeStanding({ wish, isAsked, echo, echoRole, told }: Standing): string {
  const heard = echo === undefined ? (told === undefined ? "" : ` told:${told}`) : ` ${echo}:${echoRole}`;
  return `${wish}${isAsked ? " asked" : ""}${heard}`;
}

/** How far the caller has got with their goal. */
export function progressOf({ state, offer, open, unsaid }: Situation): string {
  const requests = state.goal === undefined ? "?" : Math.min(2, open.length);
  return `${offer} open:${requests}${unsaid.length > 0 ? " unsaid" : ""}`;
}

/** What holds of any system's turn, so that the caller can talk to one that the logs never saw. */
function addGoalFeatures(bag: FeatureBag, situation: Situation): void {
  const { state, prompt, standings, check, offer, open, misheard, memory } = situation;
  const { gist } = prompt;
  const progress = progressOf(situation);
  const pending = state.frame.requests.size > 0;
  const last = memory.exchanges[0]?.kind;
  for (const role of prompt.roles) bag.add(`role ${role}`);
  bag.add(`gist ${gist}`);
  bag.add(`offer ${offer}`);
  bag.add(`progress ${progress}`);
  bag.add(`gist progress ${gist} ${progress}`);
  bag.add(`last progress ${last} ${progress}`);
  bag.add(`open ${state.goal && open.length}`);
  bag.add(`requested ${offer} ${open.length > 0} ${bucket(memory.timesRequested.size)}`);
  if (pending) bag.add(`pending ${offer} ${open.length > 0}`);
  if (check !== undefined) bag.add(`check ${check}`);
  if (misheard.length > 0) bag.add("misheard");
  for (const [group, standing] of standings) {
    const described = describeStanding(standing);
    bag.add(`standing ${described}`);
    bag.add(`standing of ${group} ${described}`);
    if (standing.isAsked)
      bag.add(`asked ${gist} ${standing.wish} ${bucket(memory.tellings.get(group)?.times ?? 0)}`);
    if (standing.differsFromGoal)
      bag.add(`differs ${gist} ${standing.echo} ${memory.tellings.get(group)?.isChange}`);
  }
  for (const slot of open) bag.add(`open slot ${slot} ${standings.get(groupOf(state.domain, slot))?.wish}`);
}

/** What this caller has done so far, which tells what kind of caller they are. */
export function addHabitFeatures(
  bag: FeatureBag,
  { exchanges, replies, bargeIns, repliesByKind }: Memory,
): void {
  bag.add(`replies ${bucket(replies)}`);
  bag.add("barge-in share", bargeIns / (replies + 1));
  bag.add(`barge-ins ${bucket(bargeIns)}`);
  for (const [kind, count] of repliesByKind) bag.add(`share ${kind}`, Math.sqrt(count / (replies + 1)));
  const [last] = exchanges;
  bag.add(`last ${last?.kind} ${last?.reply.bargeIn !== undefined}`);
}

function addHistoryFeatures(bag: FeatureBag, { memory, prompt, state }: Situation): void {
  const { exchanges, stall } = memory;
  const [last, second, third] = exchanges;
  const { shape, gist } = prompt;
  bag.add(`prompt ${shape}`);
  bag.add(`stall ${bucket(stall)}`);
  bag.add(`results ${bucket(state.frame.results)}`);
  bag.add(`refusals ${bucket(state.frame.noResults)}`);
  if (last === undefined) return;
  const isAgain = last.prompt.content === prompt.content;
  bag.add(`last shape ${last.shape}`);
  bag.add(`last gist ${last.kind} ${gist} ${isAgain}`);
  bag.add(`last prompt ${last.shape} ${shape}`);
  bag.add(`prompts ${last.prompt.gist} ${gist}`);
  bag.add(`earlier prompt ${last.prompt.shape}`);
  bag.add(`last two ${second?.kind} ${last.kind}`);
  bag.add(`third ${third?.kind}`);
  const run = exchanges.findIndex(({ shape: other }) => other !== last.shape);
  bag.add(`run ${last.kind} ${bucket(run < 0 ? exchanges.length : run)}`);
  const alike = exchanges.find((exchange) => exchange.prompt.gist === gist);
  bag.add(`at this gist ${gist} ${alike?.kind}`);
  const same = exchanges.find((exchange) => exchange.prompt.content === prompt.content);
  if (same !== undefined) bag.add(`at this prompt ${same.kind}`);
}

let latest: { situation: Situation; bag: FeatureBag } | undefined;

/** What bears on whether a caller stays, and on what kind of thing they say. The bag is shared: copy it to add to it. */
export function situationFeatures(situation: Situation): FeatureBag {
  if (latest?.situation === situation) return latest.bag;
  const bag = new FeatureBag();
  addGoalFeatures(bag, situation);
  addHabitFeatures(bag, situation.memory);
  addHistoryFeatures(bag, situation);
  latest = { situation, bag };
  return bag;
}
