import { type DatabaseRow, foldValue } from "@turnwise/core-types";
import { columnOf, type Domain, entryOf, isDontCare } from "../domain/domain.ts";
import type { Setting } from "../training/training-set.ts";

export type Constraints = Iterable<readonly [slot: string, value: string]>;

/** The rows that a system searches, indexed by column and value. */
export class Database {
  readonly rows: readonly DatabaseRow[];
  readonly #domain: Domain;
  readonly #index = new Map<string, Map<string, DatabaseRow[]>>();

  constructor(rows: readonly DatabaseRow[], domain: Domain) {
    this.rows = rows;
    this.#domain = domain;
    for (const row of rows) {
      for (const [column, value] of Object.entries(row)) {
        const byValue = this.#index.get(column) ?? new Map<string, DatabaseRow[]>();
        const holders = byValue.get(foldValue(value)) ?? [];
        holders.push(row);
        this.#index.set(column, byValue.set(foldValue(value), holders));
      }
    }
  }

  hasSlot(slot: string): boolean {
    return this.#index.has(columnOf(this.#domain, slot));
  }

  valueOf(row: DatabaseRow, slot: string): string | undefined {
    return entryOf(row, columnOf(this.#domain, slot));
  }

  /** The constraints that narrow a search: those on a column, with a value that the caller cares about. */
  binding(constraints: Constraints): (readonly [string, string])[] {
    return [...constraints].filter(([slot, value]) => this.hasSlot(slot) && !isDontCare(this.#domain, value));
  }

  /** The rows that meet the constraints, in the database's order. */
  search(constraints: Constraints): readonly DatabaseRow[] {
    const wanted = this.binding(constraints).map(([slot, value]) => [slot, foldValue(value)] as const);
    let fewest = this.rows;
    for (const [slot, value] of wanted) {
      const holders = this.#index.get(columnOf(this.#domain, slot))!.get(value) ?? [];
      if (holders.length < fewest.length) fewest = holders;
    }
    if (wanted.length < 2) return fewest;
    return fewest.filter((row) =>
      wanted.every(([slot, value]) => foldValue(this.valueOf(row, slot) ?? "") === value),
    );
  }

  /** The rows that the system could mean, from what it has told of its offer: the name, if rows have one. */
  identify(told: ReadonlyMap<string, string>): readonly DatabaseRow[] {
    const { nameSlot } = this.#domain;
    const isNamed = nameSlot !== undefined && this.hasSlot(nameSlot);
    const clues = this.binding(told).filter(([slot]) => !isNamed || slot === nameSlot);
    return clues.length === 0 ? [] : this.search(clues);
  }
}

const databases = new WeakMap<Domain, { rows: readonly DatabaseRow[]; database: Database }>();

/** The setting's database, if it has one, indexed once. */
export function databaseOf({
  database: rows,
  domain,
}: Pick<Setting, "database" | "domain">): Database | undefined {
  if (rows === undefined) return undefined;
  if (databases.get(domain)?.rows !== rows)
    databases.set(domain, { rows, database: new Database(rows, domain) });
  return databases.get(domain)!.database;
}
