import { foldValue } from "@turnwise/core-types";
import type { Database } from "../../database/database.ts";
import { isDontCare } from "../../domain/domain.ts";
import { heldConstraints } from "../../filling/held.ts";
import type { SystemState } from "../../tracker/state.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import { mostHeard } from "./beliefs.ts";

type Constraint = readonly [slot: string, value: string];

/** More constraints have too many pairs, each too rare to learn from. */
const MOST_PAIRED = 6;
const MOST_TOLD = 6;
const LEAST_TOTAL = 0.5;

function binding({ domain }: SystemState, constraints: Iterable<Constraint>): Constraint[] {
  return [...constraints]
    .filter(([, value]) => !isDontCare(domain, value))
    .map(([slot, value]): Constraint => [slot, foldValue(value)])
    .sort(([a], [b]) => (a < b ? -1 : 1));
}

function slotsOf(constraints: readonly Constraint[]): string {
  return constraints.map(([slot]) => slot).join();
}

/** Roughly how many rows meet the constraints, whether any is yet to be offered, and whether the offer stands. */
function outcomeOf(
  database: Database,
  { domain, frame }: SystemState,
  constraints: readonly Constraint[],
): string {
  const rows = database.search(constraints);
  if (rows.length === 0) return "none";
  const amount = Math.min(2, Math.floor(Math.log2(rows.length) / 2));
  const { nameSlot } = domain;
  if (nameSlot === undefined || frame.offered.length === 0) return `${amount}`;
  const offered = frame.offered.map(foldValue);
  const nameOf = (row: (typeof rows)[number]): string => foldValue(database.valueOf(row, nameSlot) ?? "");
  const isSpent = rows.every((row) => offered.includes(nameOf(row)));
  const stands = database.identify(new Map([[nameSlot, offered.at(-1)!]])).some((row) => rows.includes(row));
  return `${isSpent ? "spent" : amount}${stands ? " stands" : ""}`;
}

/** What a search by the believed values would give: from the rows where they are known, and from the values. */
export function addSearch(
  bag: FeatureBag,
  state: SystemState,
  heard: string | undefined,
  database: Database,
): void {
  const { slots, told } = state.frame;
  const held = binding(state, heldConstraints(state));
  bag.add(`held ${slotsOf(held)}`);
  const spelt = held.length > MOST_PAIRED ? [] : held.map((constraint) => constraint.join("="));
  spelt.forEach((one, index) => {
    for (const other of spelt.slice(0, index)) bag.add(`pair ${other} ${one}`);
  });
  if (spelt.length > 2) bag.add(`together ${spelt}`);
  if (told.size <= MOST_TOLD) for (const slot of told.keys()) bag.add(`told ${slot}`);
  bag.add(`at odds ${slotsOf(held.filter(([slot, value]) => foldValue(told.get(slot) ?? value) !== value))}`);
  if (database.rows.length === 0) return;

  const outcome = outcomeOf(database, state, held);
  bag.add(`rows ${outcome}`);
  bag.add(`rows ${outcome} by ${slotsOf(held)}`);
  bag.add(`rows ${outcome} heard ${heard}`);
  const lasting: Constraint[] = [];
  for (const [slot, { beliefs }] of slots) {
    const belief = mostHeard(beliefs);
    if (belief !== undefined && belief.total > LEAST_TOTAL) lasting.push([slot, belief.value]);
  }
  const summed = binding(state, lasting);
  const other = summed.join() === held.join() ? outcome : outcomeOf(database, state, summed);
  bag.add(`rows summed ${other}`);
  bag.add(`rows summed ${other} by ${slotsOf(summed)}`);
}
