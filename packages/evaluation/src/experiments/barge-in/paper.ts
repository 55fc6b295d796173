import type { Speaker } from "@turnwise/core-types";

/** Per cent, by name. */
export type Shares = ReadonlyMap<string, number>;

function sharesOf(table: Record<string, number>): Shares {
  return new Map(Object.entries(table));
}

/** What the barge-in paper reports. Its Figures 2 and 3 are charts, whose bars it gives no numbers for. */
export const PAPER = {
  /** The built-in domain of its corpus. */
  domain: "letsgo",
  dialogues: 779,
  turns: 7275,
  bargeIns: 11.5,
  features: { system: 24, user: 16 },
  divergence: { with: 5.1731, without: 5.4123 },
  seconds: { with: 8.6, without: 10 },
} as const;

export const TABLE_1: Record<Speaker, Shares> = {
  system: sharesOf({
    ack: 0.52,
    canthelp: 1.45,
    example: 59.04,
    "expl-conf": 5.23,
    goback: 0.37,
    hello: 1.9,
    "impl-conf": 8.71,
    morebuses: 0.46,
    request: 11.37,
    restart: 0.25,
    schedule: 3.44,
    sorry: 7.24,
  }),
  user: sharesOf({
    affirm: 14.1,
    bye: 1.35,
    goback: 2.36,
    inform: 41.68,
    negate: 5.02,
    nextbus: 11,
    prevbus: 1.63,
    repeat: 3.83,
    restart: 1.44,
    silence: 17.36,
    tellchoices: 0.22,
  }),
};

const SLOTS: readonly (readonly [slot: string, system: number, user: number])[] = [
  ["date.absday", 0.5, 0.38],
  ["date.absmonth", 0.5, 0.38],
  ["date.day", 1.62, 4.71],
  ["date.relweek", 0.41, 0],
  ["from", 26.26, 24.44],
  ["route", 36.7, 33.36],
  ["time.ampm", 1.73, 2.45],
  ["time.arriveleave", 1.67, 2.91],
  ["time.hour", 2.19, 3.6],
  ["time.minute", 2.19, 3.6],
  ["time.rel", 2.8, 0.31],
  ["to", 23.41, 23.86],
];

export const TABLE_2: Record<Speaker, Shares> = {
  system: new Map(SLOTS.map(([slot, system]) => [slot, system])),
  user: new Map(SLOTS.map(([slot, , user]) => [slot, user])),
};
