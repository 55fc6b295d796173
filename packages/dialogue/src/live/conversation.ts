import { type Dialogue, InputError, type Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { converse, DEFAULT_TURN_LIMIT } from "../loop/loop.ts";
import { clearLine, type Line, type SystemMove, type UserMove, type UserParty } from "../loop/parties.ts";
import { ManagerParty } from "../managers/party.ts";
import { overheardReplyOf } from "../model/ear.ts";
import type { Model } from "../model/model.ts";
import { type Answer, answerOf, type Typed } from "./answer.ts";
import { typedMoveOf } from "./typed-move.ts";

/** As long as a logged N-best list. The recognizer's tail holds only meanings with next to no chance. */
const MOST_MEANINGS = 10;

/** Nobody knows what a person's words meant, so the system's best guess stands in. */
function selfLabelled(turn: Turn): Turn {
  return turn.speaker === "user" && turn.acts === undefined ? { ...turn, acts: turn.heard?.[0]?.acts } : turn;
}

/**
 * A person's dialogue with a model's manager. The person is one more party to the one loop, which is held back
 * from delivering each system turn until they have said how much of it they let through.
 */
export class Conversation {
  readonly #model: Model;
  readonly #manager: ManagerParty;
  readonly #loop: ReturnType<typeof converse>;
  #move: SystemMove = {};
  #said: { readonly move: UserMove | "hang-up"; readonly afterActs?: number } = { move: "hang-up" };
  #finished: Dialogue | undefined;
  /** The system's greeting, or nothing where it leaves the opening to the person. */
  readonly opening: Answer;

  constructor(model: Model, id: string, random: Random) {
    this.#model = model;
    this.#manager = new ManagerParty(model, random);
    const user: UserParty = {
      listen: ({ length }) => (length === this.#said.afterActs ? this.#said.move : undefined),
      answer: () => this.#said.move,
      goal: () => undefined,
    };
    const line: Line = (turn, prompt) => (turn.acts ? clearLine(turn, prompt) : this.#recognized(turn));
    this.#loop = converse({ id, user, line });
    this.opening = this.#step();
  }

  get isOver(): boolean {
    return this.#finished !== undefined;
  }

  /** Takes the person's turn and answers it. A turn that is refused changes nothing. */
  say({ text, afterActs }: Typed): Answer {
    if (this.isOver) throw new InputError("the dialogue is over");
    const acts = this.#move.acts?.length ?? 0;
    if (afterActs !== undefined && !(Number.isInteger(afterActs) && afterActs >= 1 && afterActs <= acts)) {
      throw new InputError(`afterActs: expected from 1 to the last turn's ${acts} acts, got ${afterActs}`);
    }
    this.#said = { move: typedMoveOf(this.#model, text), afterActs };
    return this.#step();
  }

  /** Hangs up, unless the dialogue is over, and gives it in native form. */
  finish(): Dialogue {
    this.#said = { move: "hang-up" };
    if (!this.isOver) this.#step();
    const { id, ending, turns } = this.#finished!;
    const hasWords = turns.some(({ speaker, acts }) => speaker === "user" && acts === undefined);
    return { id, selfLabelled: hasWords || undefined, ending, turns: turns.map(selfLabelled) };
  }

  #recognized({ speaker, text, bargeIn }: Turn): ReturnType<Line> {
    const { words, meanings } = overheardReplyOf(
      this.#model,
      { speaker, text, bargeIn },
      this.#manager.state,
    );
    return { asr: words, heard: meanings.slice(0, MOST_MEANINGS) };
  }

  #step(): Answer {
    const step = this.#loop.next(this.#move);
    if (step.done) {
      this.#finished = step.value;
      return { pieces: [], isLast: true };
    }
    this.#move = this.#manager.respond(step.value);
    const answer = answerOf(this.#model, this.#manager, this.#move);
    const isLast = answer.isLast || this.#manager.state.length >= DEFAULT_TURN_LIMIT;
    if (isLast) this.#step();
    return { ...answer, isLast };
  }
}
