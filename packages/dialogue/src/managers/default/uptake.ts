import { type Dialogue, foldValue, slotEntries } from "@turnwise/core-types";
import { type Domain, systemRole } from "../../domain/domain.ts";
import { inventoryOf } from "../../domain/inventory.ts";
import type { Belief } from "../../tracker/frame.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import { countSharing } from "../../training/privacy.ts";
import type { TrainingSet } from "../../training/training-set.ts";

/**
 * In how many dialogues the system said each value of the slots that users fill. Systems that weigh what they
 * hear by how often it is asked for take a common value at once, and doubt a rare one.
 */
export type UptakeData = readonly (readonly [key: string, dialogues: number])[];

export type Uptake = (slot: string, value: string) => number;

function keyOf(slot: string, value: string): string {
  return `${slot}=${foldValue(value)}`;
}

function valuesSaid({ turns }: Dialogue, domain: Domain): [slot: string, value: string][] {
  return turns
    .flatMap(({ speaker, acts = [] }) => (speaker === "system" ? acts : []))
    .filter((act) => systemRole(domain, act) !== "instruction")
    .flatMap(slotEntries)
    .filter((entry): entry is [string, string] => entry[1] !== null);
}

export function learnUptake({ dialogues, domain, privacy }: TrainingSet): UptakeData {
  const { slots } = inventoryOf(dialogues, { withHeard: true }).user;
  const keys = dialogues.map((dialogue) =>
    valuesSaid(dialogue, domain).flatMap(([slot, value]) =>
      slots.get(slot)?.valued ? keyOf(slot, value) : [],
    ),
  );
  return [...countSharing(keys)].filter(([, count]) => count >= privacy.fewestDialogues);
}

export function uptakeOf(data: UptakeData): Uptake {
  const counts = new Map(data);
  return (slot, value) => counts.get(keyOf(slot, value)) ?? 0;
}

/** The counts as if a training dialogue were new. Its own would give away what its system is about to say. */
export function uptakeWithout(uptake: Uptake, dialogue: Dialogue, { domain, privacy }: TrainingSet): Uptake {
  const own = new Set(valuesSaid(dialogue, domain).map(([slot, value]) => keyOf(slot, value)));
  return (slot, value) => {
    const count = uptake(slot, value) - Number(own.has(keyOf(slot, value)));
    return count < privacy.fewestDialogues ? 0 : count;
  };
}

/** The value that leads once each one's evidence is weighed by its uptake, and by how much. */
export function addUptake(bag: FeatureBag, slot: string, beliefs: readonly Belief[], uptake: Uptake): void {
  let leader = { value: "", count: 0, weight: -1 };
  // The 1 stands for all the values that were not heard.
  let sum = 1;
  for (const { value, total } of beliefs) {
    const count = uptake(slot, value);
    const weight = total * Math.sqrt(1 + count);
    if (weight > leader.weight) leader = { value, count, weight };
    sum += weight;
  }
  const share = leader.weight / sum;
  bag.addLevel("leader", share, 6);
  bag.addLevel(`leader ${slot}`, share, 6);
  bag.addLevel(`uptake ${slot}`, Math.log1p(leader.count) / 5, 4);
  bag.add(`leader ${keyOf(slot, leader.value)}`, share);
}
