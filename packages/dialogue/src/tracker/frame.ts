import type { SystemRole } from "../domain/roles.ts";

/** The evidence for one value of a slot, from every N-best list so far. */
export interface Belief {
  readonly value: string;
  /** From 0 to 1. New evidence for the slot displaces old. */
  readonly probability: number;
  /** Scores summed over all turns, which nothing displaces. */
  readonly total: number;
}

/** A value that stood in the top meaning of a reply, or that the user said yes to. */
export interface Statement {
  readonly value: string;
  readonly confidence: number;
  readonly confirmed: boolean;
  /** The index of the turn. */
  readonly at: number;
}

/** A value that the system said. */
export interface Echo {
  readonly value: string;
  readonly role: SystemRole | undefined;
  readonly at: number;
}

export interface SlotState {
  /** Most probable first. */
  readonly beliefs: readonly Belief[];
  /** The latest statement, unless the user has since rejected it. */
  readonly stated?: Statement;
  /** The last value that the system said for the slot, examples aside. */
  readonly echo?: Echo;
  /** How often the system has asked for it, and asked to confirm it. */
  readonly timesRequested: number;
  readonly timesChecked: number;
}

/** What has been settled so far: the part of a state that sums up its turns. */
export interface Frame {
  readonly slots: ReadonlyMap<string, SlotState>;
  /** The slots that the system last asked about. */
  readonly asked: readonly string[];
  /** What the user has asked and the system has yet to tell, with the confidence that it was asked. */
  readonly requests: ReadonlyMap<string, number>;
  /** What the system has told of the result on offer. */
  readonly told: ReadonlyMap<string, string>;
  /** The names of the rows offered, each time that the offer changed; the last is on offer. */
  readonly offered: readonly string[];
  /** How many system turns gave a result, and how many said that there is none. */
  readonly results: number;
  readonly noResults: number;
}

export const EMPTY_SLOT: SlotState = { beliefs: [], timesRequested: 0, timesChecked: 0 };

export const EMPTY_FRAME: Frame = {
  slots: new Map(),
  asked: [],
  requests: new Map(),
  told: new Map(),
  offered: [],
  results: 0,
  noResults: 0,
};
