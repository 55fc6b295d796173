import { type Act, foldValue, slotEntries } from "@turnwise/core-types";
import { type Domain, entryOf, groupOf, isDontCare, userRole } from "../domain/domain.ts";
import { inventoryOf } from "../domain/inventory.ts";
import type { UserRole } from "../domain/roles.ts";
import { type Durations, fitDurations, loadDurations } from "../timing/durations.ts";
import type { TrainingSet } from "../training/training-set.ts";

/** A moment in a dialogue, before any training has a say in it. */
export interface Moment {
  /** The system's acts as far as they were spoken. */
  readonly prompt: readonly Act[];
  /** The `heard` and `has` features that are true. */
  readonly flags: readonly string[];
  /** Equal for moments with the same flags, so that training can count them together. */
  readonly key: string;
}

export interface FeatureTableData {
  readonly system: readonly string[];
  readonly user: readonly string[];
  readonly durations: unknown;
}

export const NONE = "<none>";
const DONT_KNOW = "dontKnow";
const NOTHING = "nothing";
const LONGEST_DURATION = 5;

/** Offers of these say nothing that the prompt's own acts do not, and Table 3 has no `heard` feature for them. */
const ALWAYS_ON_OFFER: readonly (UserRole | undefined)[] = ["yes", "no", "closing"];

/** `canthelp.no_connection` is a kind of `canthelp`. */
export function mainTypeOf(type: string): string {
  return type.split(".")[0]!;
}

function typeTopic(type: string): string {
  return `type ${mainTypeOf(type)}`;
}

function commandTopic(type: string): string {
  return `act ${type}`;
}

/** The slots and commands that an act names, and whether it leaves a slot open. */
function topicsOf(domain: Domain, act: Act): string[] {
  return slotEntries(act).flatMap(([slot, value]) => {
    if (slot === domain.commandSlot) return value === null ? [] : commandTopic(foldValue(value));
    const topic = `slot ${groupOf(domain, slot)}`;
    return value !== null && isDontCare(domain, value) ? [topic, DONT_KNOW] : topic;
  });
}

function flagsOf(kind: "heard" | "has", topics: readonly string[]): string[] {
  return [...new Set(topics)].map((topic) => `${kind} ${topic}`);
}

/** The topics that some prompts have brought up. */
export function topicsOfPrompt(domain: Domain, prompt: readonly Act[]): string[] {
  return prompt.flatMap((act) => topicsOf(domain, act));
}

/** The topics of some user acts. An act that only gives values is told by its slots. */
export function topicsOfReply(domain: Domain, acts: readonly Act[]): string[] {
  return acts.flatMap((act) => {
    const topics = topicsOf(domain, act);
    return topics.length > 0 && userRole(domain, act) === "inform"
      ? topics
      : [commandTopic(act.type), ...topics];
  });
}

/** The `has` features come from `topics`: those of the N-best list, or those that the user has heard so far. */
export function momentOf(domain: Domain, prompt: readonly Act[], topics: readonly string[]): Moment {
  const types = prompt.map(({ type }) => typeTopic(type));
  const flags = [
    ...flagsOf("heard", [...types, ...topicsOfPrompt(domain, prompt)]),
    ...flagsOf("has", topics.length > 0 ? topics : [NOTHING]),
  ].sort();
  return { prompt, flags, key: JSON.stringify(flags) };
}

/** Table 3 for one corpus. `prevLabel` and the class differ from network to network, and are added there. */
export class FeatureTable {
  /** The binary features of the system's turn, and of the user's. */
  readonly system: readonly string[];
  readonly user: readonly string[];
  readonly durations: Durations;

  private constructor(system: readonly string[], user: readonly string[], durations: Durations) {
    this.system = system;
    this.user = user;
    this.durations = durations;
  }

  /** Derives the features from what a corpus's speakers say. On Let's Go they are the paper's 24 and 16. */
  static of({ dialogues, domain }: TrainingSet): FeatureTable {
    const { system, user } = inventoryOf(dialogues, { withHeard: true });
    const roleOf = (type: string): UserRole | undefined => entryOf(domain.userRoles, type);
    const types = [...system.types.keys()].sort().map(typeTopic);
    const slots = [...user.slots.keys()]
      .filter((slot) => slot !== domain.commandSlot)
      .map((slot) => `slot ${groupOf(domain, slot)}`)
      .sort();
    const commands = [...user.types]
      .filter(([type, { count, valued, bare }]) => roleOf(type) !== "inform" || valued + bare < count)
      .map(([type]) => type)
      .sort();
    const offers = commands.filter(
      (type) => domain.commandSlot !== undefined && !ALWAYS_ON_OFFER.includes(roleOf(type)),
    );
    return new FeatureTable(
      flagsOf("heard", [...types, ...slots, ...offers.map(commandTopic), DONT_KNOW]),
      flagsOf("has", [...slots, ...commands.map(commandTopic), DONT_KNOW, NOTHING]),
      fitDurations(dialogues),
    );
  }

  static fromData({ system, user, durations }: FeatureTableData): FeatureTable {
    return new FeatureTable(system, user, loadDurations(durations));
  }

  /** The features of a moment that are not binary. */
  categoriesOf({ prompt }: Moment): Record<string, string> {
    let seconds = 0;
    for (let at = 0; at < prompt.length && seconds < LONGEST_DURATION; at++) {
      seconds += this.durations.secondsOfActs([prompt[at]!])[0]!;
    }
    return {
      lastSystemDialActType: prompt.length > 0 ? mainTypeOf(prompt.at(-1)!.type) : NONE,
      duration: String(Math.min(LONGEST_DURATION, Math.floor(seconds))),
    };
  }

  toData(): FeatureTableData {
    return { system: this.system, user: this.user, durations: this.durations.toData() };
  }
}
