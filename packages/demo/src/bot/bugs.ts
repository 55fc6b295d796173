/** Faults of the kind that real bots ship with, to plant in the example bot for a test to find. */
export const BUGS = [
  // Once a value has been read back or confirmed, no other takes its place.
  "ignores-corrections",
  // The search leaves out the time of day.
  "ignores-time",
  // A question about the fare goes unnoticed.
  "forgets-fare",
  // What a barge-in cut off counts as told, so it shows only after one.
  "talks-through",
  // A "yes" does not settle a doubtful value, so it shows only on a bad line.
  "checks-forever",
] as const;

export type Bug = (typeof BUGS)[number];
