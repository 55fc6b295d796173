import type { DatabaseRow } from "@turnwise/core-types";
import type { Constraints, Database } from "../database/database.ts";
import { hasUserRole } from "../domain/domain.ts";
import type { SystemState } from "../tracker/state.ts";

/** What a search for the caller's wishes found. */
export interface Lookup {
  readonly suitableRows: number;
  /** The row to speak of: the one on offer while it still suits, else a new one. Absent if none is left. */
  readonly row?: DatabaseRow;
  /** The row on offer before this turn. */
  readonly current?: DatabaseRow;
  /** Some rows suit, but the caller has asked for others and has heard them all. */
  readonly isExhausted: boolean;
}

/** The rows that best agree with all that was heard, the values too faint to narrow a search included. */
export function bestSupported(
  rows: readonly DatabaseRow[],
  database: Database,
  { frame }: SystemState,
): readonly DatabaseRow[] {
  const support = new Map<DatabaseRow, number>();
  for (const [slot, { beliefs }] of frame.slots) {
    for (const { value, total } of beliefs) {
      const wish = database.binding([[slot, value]]);
      if (wish.length === 0) continue;
      for (const row of database.search(wish)) support.set(row, total + (support.get(row) ?? 0));
    }
  }
  const most = rows.reduce((best, row) => Math.max(best, support.get(row) ?? 0), 0);
  return rows.filter((row) => (support.get(row) ?? 0) === most);
}

export function lookUp(
  database: Database,
  state: SystemState,
  constraints: Constraints,
  choose: (rows: readonly DatabaseRow[]) => DatabaseRow,
): Lookup {
  const { domain, frame, reply } = state;
  const suitable = database.search(constraints);
  const suitableRows = suitable.length;
  const [current] = database.identify(frame.told);
  const heard = reply?.meanings[0]?.acts;
  const stillSuits = current !== undefined && suitable.includes(current);
  // A question about the offer is answered of that row, whatever else was misheard along the way.
  const isAskedAbout =
    current !== undefined && hasUserRole(domain, heard, "request") && !hasUserRole(domain, heard, "inform");
  if (isAskedAbout || (stillSuits && !hasUserRole(domain, heard, "alternatives"))) {
    return { suitableRows, row: current, current, isExhausted: false };
  }
  const isOffered = (row: DatabaseRow): boolean =>
    row === current || frame.offered.includes(database.valueOf(row, domain.nameSlot ?? "") ?? "");
  const fresh = suitable.filter((row) => !isOffered(row));
  const left = fresh.length > 0 ? fresh : suitable.filter((row) => row !== current);
  const row = left.length > 0 ? choose(left) : suitable[0];
  return { suitableRows, row, current, isExhausted: stillSuits && fresh.length === 0 };
}
