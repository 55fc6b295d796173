import type { Limits } from "@turnwise/ipr-graph";

// The loop decides whose turn it is, so a party that is asked cannot wait for the other side to go on.
export const SPEAKS_OR_LEAVES: Limits = { allows: ({ kind }) => kind !== "wait", avoidLoops: false };
export const MUST_SPEAK: Limits = { allows: ({ kind }) => kind === "speak" };
