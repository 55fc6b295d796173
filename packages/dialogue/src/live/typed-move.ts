import { InputError, parseActs } from "@turnwise/core-types";
import { entryOf } from "../domain/domain.ts";
import type { UserMove } from "../loop/parties.ts";
import type { Model } from "../model/model.ts";

/** Far beyond a spoken turn. It bounds the recognizer's work and a dialogue's memory. */
const LONGEST_TYPED_TURN = 500;

/** A name and an opening bracket, with whether a slot's value or the closing bracket comes next. */
const OPENS_AN_ACT = /^([^\s(]+)\((\)|[^()]*=)?/;

function isNotation(model: Model, text: string): boolean {
  if (!model.has("recognizer")) return true;
  const [, type, proof] = OPENS_AN_ACT.exec(text) ?? [];
  return proof !== undefined || entryOf(model.data.domain.userRoles, type?.toLowerCase() ?? "") !== undefined;
}

/** What a person typed: words, whose meaning is unknown, or notation. Nothing at all is silence. */
export function typedMoveOf(model: Model, typed: string): UserMove {
  const text = typed.trim();
  if (text.length > LONGEST_TYPED_TURN) {
    throw new InputError(`expected a turn of at most ${LONGEST_TYPED_TURN} characters, got ${text.length}`);
  }
  return text === "" || isNotation(model, text) ? { acts: parseActs(text) } : { text };
}
