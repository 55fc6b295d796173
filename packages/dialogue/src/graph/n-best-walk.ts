import { decodeInTwoSteps, decodeJointly, type Walk } from "@turnwise/ipr-graph";
import { derived } from "../tracker/derived.ts";
import type { HeardReply } from "../tracker/seats.ts";
import { type SystemState, track } from "../tracker/state.ts";
import { MUST_SPEAK } from "./limits.ts";
import { type Speller, stepOf } from "./node-labels.ts";
import type { GraphManagerSettings } from "./options.ts";

/** The tail of a list has scores too low to win, and each reading costs a search of the graph. */
const MOST_READINGS = 5;

interface Decoded {
  readonly walk: Walk;
  /** The state that the winning readings alone would have led to. Its attributes label the nodes. */
  readonly believed: SystemState;
}

/** The system's place in the graph after each turn, with each N-best list read as `decoding` says. */
export function nBestWalk(
  start: Walk,
  spell: Speller,
  decoding: GraphManagerSettings["decoding"],
): (state: SystemState) => Walk {
  if (decoding === "top") {
    return derived<HeardReply, Walk>(
      () => start,
      (walk, state) => walk.after(stepOf(state, spell)),
    );
  }
  const decode = decoding === "joint" ? decodeJointly : decodeInTwoSteps;
  const decoded = derived<HeardReply, Decoded>(
    (state) => ({ walk: start, believed: state }),
    ({ walk, believed }, state) => {
      const turn = state.turn!;
      if (turn.speaker === "system" || turn.meanings.length < 2) {
        const next = track(believed, turn);
        return { walk: walk.after(stepOf(next, spell)), believed: next };
      }
      const meanings = turn.meanings.slice(0, MOST_READINGS);
      const outcomes = meanings.map((meaning) => track(believed, { ...turn, meanings: [meaning] }));
      const readings = outcomes.map((each, rank) => ({
        ...stepOf(each, spell),
        score: meanings[rank]!.score,
      }));
      const winner = decode(walk, readings, MUST_SPEAK);
      return { walk: winner.walk, believed: outcomes[winner.index]! };
    },
  );
  return (state) => decoded(state).walk;
}
