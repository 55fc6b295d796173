import type { SystemMove } from "../loop/parties.ts";
import type { ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { type Insight, insightOf } from "./insight.ts";
import { type Piece, piecesOf } from "./pieces.ts";

/** A turn of the person's. */
export interface Typed {
  /** Words, or acts in notation. Blank is silence. */
  readonly text: string;
  /** Set on a barge-in: how many pieces of the system's turn had begun. */
  readonly afterActs?: number;
}

/** The system's answer to one turn, as plain data. With no pieces, it says nothing. */
export interface Answer {
  readonly pieces: readonly Piece[];
  /** The dialogue is over once this has been said. */
  readonly isLast: boolean;
  /** Withheld in a study. */
  readonly insight?: Insight;
}

/** A manager's last move, ready to deliver. */
export function answerOf(model: Model, manager: ManagerParty, move: SystemMove): Answer {
  return { pieces: piecesOf(model, move), isLast: move.end === true, insight: insightOf(model, manager) };
}
