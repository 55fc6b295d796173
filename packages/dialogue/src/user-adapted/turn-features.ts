import { type Act, shapeOf } from "@turnwise/core-types";
import { subtaskOf } from "../domain/subtasks.ts";
import { nGramsOf, wordsOf } from "../text/words.ts";
import { meaningsOf, type Prompt } from "../tracker/seats.ts";
import type { Reply, State } from "../tracker/state.ts";
import { FeatureBag } from "../training/feature-bag.ts";

export interface UserModelOptions {
  /** The paper's k: how many turns before the newest one the model reads. Default 3. */
  readonly contextTurns?: number;
  /**
   * More of a turn's features, such as part-of-speech tags, as names with amounts.
   * A function cannot be saved, so load the model through a method made with the same options.
   */
  readonly ownFeatures?: (turn: Prompt | Reply) => Iterable<readonly [name: string, amount: number]>;
}

const CONTEXT_TURNS = 3;
const LONGEST_GRAM = 2;
/** Meanings that score less add cost and no information. */
const LEAST_SCORE = 0.02;
const CONFIDENCE_STEPS = 5;

type Add = (name: string, amount?: number) => void;

function addWords(add: Add, text: string | undefined): void {
  for (const gram of new Set(nGramsOf(wordsOf(text ?? ""), LONGEST_GRAM))) add(`words ${gram}`);
}

/** Acts and their slots stand in for predicate-argument structures and named entities. */
function addActs(add: Add, acts: readonly Act[], score: number): void {
  const types = acts.map(({ type }) => type);
  for (const gram of new Set(nGramsOf(types, LONGEST_GRAM))) add(`acts ${gram}`, score);
  const slots = acts.flatMap(({ type, slots = {} }) =>
    nGramsOf(Object.keys(slots), LONGEST_GRAM).map((gram) => `${type} ${gram}`),
  );
  for (const gram of new Set(slots)) add(`slots ${gram}`, score);
}

function addReply(add: Add, reply: Reply): void {
  addWords(add, "words" in reply ? reply.words[0]?.text : reply.text);
  if (reply.bargeIn !== undefined) add("barge-in");
  const meanings = meaningsOf(reply);
  for (const { acts, score } of meanings) if (score >= LEAST_SCORE) addActs(add, acts, score);
  add(`top ${shapeOf(meanings[0]?.acts)}`);
  add(`confidence ${Math.floor((meanings[0]?.score ?? 0) * CONFIDENCE_STEPS)}`);
}

/**
 * The vector φ of Eq. 3. Static features are each turn's word, act and slot n-grams (the paper's c).
 * Dynamic ones are n-grams of the turns' act tags (DA) and subtasks (ST).
 * `tagAt` gives the act tag of the user turn that a state ends with, unless that is what is being asked.
 */
export function featuresOf<R extends Reply>(
  state: State<R>,
  tagAt: (state: State<R>) => string | undefined,
  { contextTurns = CONTEXT_TURNS, ownFeatures }: UserModelOptions,
): FeatureBag {
  const bag = new FeatureBag();
  let tags = "tags";
  let distance = 0;
  for (let at = state; at.turn !== undefined && distance <= contextTurns; at = at.previous!, distance++) {
    const { turn } = at;
    const prefix = `${distance} ${turn.speaker} `;
    const add: Add = (name, amount) => bag.add(prefix + name, amount);
    if (turn.speaker === "user") addReply(add, turn);
    else {
      // A prompt's words only repeat its acts.
      if (turn.acts.length === 0) addWords(add, turn.text);
      addActs(add, turn.acts, 1);
      add(`subtask ${subtaskOf(state.domain, turn)}`);
    }
    for (const [name, amount] of ownFeatures?.(turn) ?? []) add(`own ${name}`, amount);

    const tag = turn.speaker === "user" ? tagAt(at) : shapeOf(turn.acts);
    if (tag !== undefined) add(`tag ${tag}`);
    tags += ` < ${tag ?? shapeOf(meaningsOf(turn as R)[0]?.acts)}`;
    if (distance > 0) bag.add(tags);
  }
  return bag;
}
