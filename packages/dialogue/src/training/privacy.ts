import {
  type Act,
  actOf,
  type DatabaseRow,
  type Dialogue,
  foldValue,
  slotEntries,
} from "@turnwise/core-types";

/** Models and reports get passed around, so they quote only what this many dialogues share. */
const FEWEST_DIALOGUES = 3;

/** Stands in for a value that may not be quoted. */
export const RARE_VALUE = "<rare>";

export interface PrivacyOptions {
  /** Its values may always be quoted. */
  readonly database?: readonly DatabaseRow[];
  readonly keepRare?: boolean;
}

/** How many of the groups hold each item. */
export function countSharing<Item>(groups: Iterable<readonly Item[]>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const group of groups)
    for (const item of new Set(group)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function valuesIn({ turns, goal }: Dialogue): string[] {
  const values = Object.values(goal?.constraints ?? {});
  for (const { acts = [], heard = [] } of turns) {
    for (const meaning of [{ acts }, ...heard]) {
      for (const act of meaning.acts)
        for (const [, value] of slotEntries(act)) if (value !== null) values.push(value);
    }
  }
  return values.map(foldValue);
}

/** Keeps one caller's words in the logs: decides what a model or a report may quote. */
export class Privacy {
  /** How many dialogues must share a word, a wording or a value. */
  readonly fewestDialogues: number;
  readonly #dialogues: readonly Dialogue[];
  readonly #database: readonly DatabaseRow[];
  #quotable: Set<string> | undefined;

  constructor(dialogues: readonly Dialogue[], { database = [], keepRare = false }: PrivacyOptions = {}) {
    this.fewestDialogues = keepRare ? 1 : FEWEST_DIALOGUES;
    this.#dialogues = dialogues;
    this.#database = database;
  }

  /** The items that enough dialogues share, given each dialogue's items. */
  shared<Item>(itemsByDialogue: Iterable<readonly Item[]>): Set<Item> {
    const counts = [...countSharing(itemsByDialogue)];
    return new Set(counts.filter(([, count]) => count >= this.fewestDialogues).map(([item]) => item));
  }

  allowsValue(value: string): boolean {
    this.#quotable ??= new Set([
      ...this.shared(this.#dialogues.map(valuesIn)),
      ...this.#database.flatMap((row) => Object.values(row).map(foldValue)),
    ]);
    return this.fewestDialogues === 1 || this.#quotable.has(foldValue(value));
  }

  maskValue(value: string): string {
    return this.allowsValue(value) ? value : RARE_VALUE;
  }

  maskActs(acts: readonly Act[]): Act[] {
    return acts.map((act) =>
      actOf(
        act.type,
        slotEntries(act).map(([slot, value]) => [slot, value === null ? null : this.maskValue(value)]),
      ),
    );
  }
}
