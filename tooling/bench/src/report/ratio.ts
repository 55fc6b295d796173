import type { Outcome } from "../harness/measure.ts";

export interface Ratio {
  readonly value: number;
  /** The peer was cut off, so the true ratio is higher. */
  readonly isBound: boolean;
  /** A peer that may be the fastest is not installed. */
  readonly lacksPeers: boolean;
}

/** How many times faster than the fastest peer, whether or not that peer's answer agreed. */
export function ratioOf(ours: Outcome, peers: readonly Outcome[]): Ratio | undefined {
  const [fastest] = peers.filter((peer) => "seconds" in peer).sort((a, b) => a.seconds - b.seconds);
  if (ours.kind !== "timed" || fastest === undefined) return undefined;
  return {
    value: fastest.seconds / ours.seconds,
    isBound: fastest.kind === "bound",
    lacksPeers: peers.some(({ kind }) => kind === "missing"),
  };
}

export function shownRatio(ratio: Ratio | undefined): string {
  if (ratio === undefined) return "–";
  // Rounding down never lifts a ratio over its target.
  const digits = ratio.value < 10 ? 10 : 1;
  return `${ratio.isBound ? "> " : ""}${Math.floor(ratio.value * digits) / digits}×`;
}

export function shownTarget(ratio: Ratio | undefined, target: number | undefined): string {
  if (target === undefined) return "none";
  if (ratio !== undefined && ratio.value >= target) {
    return `≥ ${target}×, met${ratio.lacksPeers ? " with peers missing" : ""}`;
  }
  return `≥ ${target}×, ${ratio === undefined || ratio.isBound ? "unknown" : "**missed**"}`;
}
