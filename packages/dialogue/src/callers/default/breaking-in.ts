import type { Act } from "@turnwise/core-types";
import { systemRole } from "../../domain/domain.ts";
import type { UserState } from "../../tracker/state.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import type { Occasion } from "../odds.ts";
import { bucket } from "../situation/features.ts";
import { memoryOf } from "../situation/memory.ts";
import type { Moment } from "../situation/moments.ts";
import { verdictOn } from "../situation/situation.ts";

function nameOf(act: Act | undefined, commandSlot: string | undefined): string {
  if (act?.slots === undefined) return act?.type ?? "";
  const [slot] = Object.keys(act.slots);
  return `${act.type}(${slot === commandSlot ? act.slots[slot!] : slot})`;
}

/** What bears on whether a caller speaks over the last of the first `begun` acts, given the state before them. */
export function hazardFeatures(before: UserState, acts: readonly Act[], begun: number): FeatureBag {
  const { domain } = before;
  const memory = memoryOf(before);
  const act = acts[begun - 1]!;
  const role = systemRole(domain, act) ?? act.type;
  const name = nameOf(act, domain.commandSlot);
  const first = acts[0]!.type;
  const [last] = memory.exchanges;
  const lastStop = last?.reply.bargeIn?.afterActs;
  const bag = new FeatureBag();
  bag.add(`role ${role}`);
  bag.add(`act ${name}`);
  bag.add(`place ${name} ${begun} ${first}`);
  bag.add(`after ${nameOf(acts[begun - 2], domain.commandSlot)} ${name}`);
  bag.add(`last ${last?.kind} ${lastStop !== undefined}`);
  bag.add(`last place ${role} ${lastStop === undefined ? "" : Math.sign(begun - lastStop)}`);
  bag.add(`last gist ${last?.prompt.gist} ${first} ${role}`);
  bag.add(`barge-ins ${bucket(memory.bargeIns)}`);
  bag.add("barge-in share", memory.bargeIns / (memory.replies + 1));
  bag.add(`results ${bucket(before.frame.results)} ${role}`);
  for (const slot in role === "instruction" ? undefined : act.slots) {
    const value = act.slots![slot];
    if (value != null && verdictOn(domain, memory, slot, value) === "wrong") bag.add(`wrong ${role}`);
  }
  return bag;
}

/** Each act that a real caller heard begin, and whether they spoke over it. */
export function chancesToBreakIn({ offered, reply }: Moment): Occasion[] {
  const { turn, previous } = offered;
  if (turn?.speaker !== "system") return [];
  const { acts } = turn;
  const afterActs = reply?.turn.bargeIn?.afterActs;
  const stop = afterActs === undefined ? undefined : Math.min(acts.length, Math.max(1, afterActs));
  return acts.slice(0, stop).map((_, index) => ({
    features: () => hazardFeatures(previous!, acts, index + 1),
    happened: index + 1 === stop,
  }));
}
