import type { Caller } from "../callers/caller.ts";
import { type Channel, learnedChannel } from "../channel/channel.ts";
import { type Filler, learnedFiller } from "../filling/filler.ts";
import { lastExchangeManager } from "../managers/last-exchange.ts";
import type { Manager } from "../managers/manager.ts";
import type { Recognizer } from "../recognizers/recognizer.ts";
import { type Durations, linearDurations } from "../timing/durations.ts";
import type { Method } from "../training/method.ts";
import { minedWording, type Wording } from "../wording/wording.ts";

/** The parts that a model can have. Each learns on its own, so they can be trained side by side. */
export interface Parts {
  readonly recognizer: Recognizer;
  readonly caller: Caller;
  readonly manager: Manager;
  readonly durations: Durations;
  readonly filler: Filler;
  readonly channel: Channel;
  readonly wording: Wording;
}

export type PartName = keyof Parts;

/** The ways to learn each part, by name. Every part has one called `default`. */
export const METHODS: { readonly [Name in PartName]: Readonly<Record<string, Method<Parts[Name]>>> } = {
  recognizer: {
    // recognizers
  },
  caller: {
    // callers
  },
  manager: {
    // managers
    default: lastExchangeManager,
    "last-exchange": lastExchangeManager,
  },
  filler: { default: learnedFiller },
  channel: { default: learnedChannel },
  wording: { default: minedWording },
  durations: { default: linearDurations },
};

export const PART_NAMES = Object.keys(METHODS) as PartName[];
