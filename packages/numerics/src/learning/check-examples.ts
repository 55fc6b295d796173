import { atPlace, InputError } from "@turnwise/core-types";
import { shown } from "../checked.ts";
import { checkFeatures } from "./features.ts";
import type { Choice, Example } from "./learner.ts";

function checkRows<Row extends { readonly weight?: number }>(
  rows: readonly Row[],
  checkRow: (row: Row) => void,
): void {
  if (rows.length === 0) throw new InputError("no examples: learning needs at least one");
  rows.forEach((row, index) => {
    atPlace(`row ${index + 1}`, () => {
      const { weight = 1 } = row;
      if (!(Number.isFinite(weight) && weight >= 0)) {
        throw new InputError(`weight must be a finite number, 0 or more, got ${shown(weight)}`);
      }
      checkRow(row);
    });
  });
  if (rows.every(({ weight }) => weight === 0)) {
    throw new InputError("every weight is 0: learning needs at least one example that counts");
  }
}

/** Refuses an empty list, bad values and bad weights, naming the row (from 1) and the column. */
export function checkExamples(examples: readonly Example[]): void {
  checkRows(examples, ({ features, label }) => {
    if (typeof label !== "string") throw new InputError(`label must be a string, got ${shown(label)}`);
    checkFeatures(features);
  });
}

/** As `checkExamples`; also refuses a choice whose `correct` names no candidate. */
export function checkChoices(choices: readonly Choice[]): void {
  checkRows(choices, ({ candidates, correct }) => {
    if (correct.length === 0) throw new InputError("correct must name at least one candidate");
    for (const index of correct) {
      if (!(Number.isInteger(index) && index >= 0 && index < candidates.length)) {
        throw new InputError(
          `correct must hold indices of the ${candidates.length} candidates, got ${shown(index)}`,
        );
      }
    }
    candidates.forEach((features, index) => {
      atPlace(`candidate ${index + 1}`, () => checkFeatures(features));
    });
  });
}
