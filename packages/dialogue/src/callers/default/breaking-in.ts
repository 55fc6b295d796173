import type { Act } from "@turnwise/core-types";
import { groupOf, systemRole } from "../../domain/domain.ts";
import type { UserState } from "../../tracker/state.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { lazily } from "../../training/lazily.ts";
import type { TrainingSet } from "../../training/training-set.ts";
import { type Occasion, Odds } from "../odds.ts";
import { bucket } from "../situation/features.ts";
import { memoryOf } from "../situation/memory.ts";
import { type Moment, momentsOf } from "../situation/moments.ts";
import { verdictOn } from "../situation/situation.ts";

function nameOf(act: Act | undefined, commandSlot: string | undefined): string {
  if (act?.slots === undefined) return act?.type ?? "";
  const [slot] = Object.keys(act.slots);
  return `${act.type}(${slot === commandSlot ? act.slots[slot!] : slot})`;
}

/** What bears on whether a caller speaks over the last of the first `begun` acts, given the state before them. */
function hazardFeatures(before: UserState, acts: readonly Act[], begun: number): FeatureBag {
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
    const wasTold = value != null && memory.tellings.has(groupOf(domain, slot));
    if (wasTold && verdictOn(domain, memory, slot, value) === "wrong") bag.add(`wrong ${role}`);
  }
  return bag;
}

/** Each act that a real caller heard begin, and whether they spoke over it. */
function chancesToBreakIn({ offered, reply }: Moment): Occasion[] {
  const { turn, previous } = offered;
  if (turn?.speaker !== "system") return [];
  const { acts } = turn;
  const afterActs = reply?.turn.bargeIn?.afterActs;
  const stop = afterActs === undefined ? undefined : Math.min(acts.length, Math.max(1, afterActs));
  return acts.slice(0, stop).map((_, index) => ({
    features: hazardFeatures(previous!, acts, index + 1),
    happened: index + 1 === stop,
  }));
}

/** The odds of speaking over an act, having let those before it pass. They owe nothing to the goal. */
export function learnBreakingIn({ dialogues, domain, privacy }: TrainingSet): Odds {
  return Odds.learn(
    lazily(dialogues, (dialogue) => momentsOf(dialogue, domain).flatMap(chancesToBreakIn)),
    privacy,
  );
}

/** The chance of speaking over one of the acts of the prompt that `state` ends with, from number `first` on. */
export function chanceOfBreakingIn(odds: Odds, { turn, previous }: UserState, first: number): number {
  const acts = turn?.speaker === "system" ? turn.acts : [];
  let waits = 1;
  for (let begun = Math.max(1, first); begun <= acts.length; begun++) {
    waits *= 1 - odds.probability(() => hazardFeatures(previous!, acts, begun));
  }
  return 1 - waits;
}
