import { type Act, type DatabaseRow, foldValue, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { columnOf, type Domain, entryOf, isDontCare, systemRole } from "../domain/domain.ts";
import type { SystemState } from "../tracker/state.ts";
import { countSharing, type Privacy } from "../training/privacy.ts";
import { heldConstraints } from "./held.ts";

export type SystemTurn = readonly [before: SystemState, acts: readonly Act[]];

type Values = Readonly<Record<string, string>>;

/** What the logs show of the system's data, to stand in where there is no database. */
export interface LoggedResultData {
  /** The rows that it offered by name. */
  readonly rows: readonly DatabaseRow[];
  /** The values of single turns, which belong together as a departure and an arrival do. */
  readonly samples: readonly Values[];
  /** For a slot that refines one of the caller's, and the caller's value: the commonest value told. */
  readonly refinements: readonly (readonly [key: string, value: string])[];
}

const MOST_SAMPLES = 2000;

/** How many samples are compared to find one like the last result. */
const SAMPLES_COMPARED = 24;

function valuesOf(domain: Domain, acts: readonly Act[], privacy: Privacy, onlyResults: boolean): Values {
  const told = acts.filter((act) =>
    onlyResults ? systemRole(domain, act) === "result" : systemRole(domain, act) !== "instruction",
  );
  return Object.fromEntries(
    told
      .flatMap(slotEntries)
      .filter((entry): entry is [string, string] => entry[1] !== null && privacy.allowsValue(entry[1])),
  );
}

function commonest(values: readonly string[]): string {
  return [...countSharing(values.map((value) => [value]))].reduce((best, next) =>
    next[1] > best[1] ? next : best,
  )[0];
}

function commonestByKey(entries: Iterable<readonly [string, string]>): [string, string][] {
  const seen = new Map<string, string[]>();
  for (const [key, value] of entries) {
    if (!seen.has(key)) seen.set(key, []);
    seen.get(key)!.push(value);
  }
  return Array.from(seen, ([key, values]) => [key, commonest(values)]);
}

function namedRows(domain: Domain, results: readonly Values[]): DatabaseRow[] {
  const cellsByName = new Map<string, [string, string][]>();
  for (const result of results) {
    const name = domain.nameSlot === undefined ? undefined : entryOf(result, domain.nameSlot);
    if (name === undefined) continue;
    if (!cellsByName.has(name)) cellsByName.set(name, []);
    for (const [slot, value] of Object.entries(result))
      cellsByName.get(name)!.push([columnOf(domain, slot), value]);
  }
  return Array.from(cellsByName.values(), (cells) => Object.fromEntries(commonestByKey(cells)));
}

/** The rows that these system turns offered by name. */
export function offeredRows(
  domain: Domain,
  prompts: readonly (readonly Act[])[],
  privacy: Privacy,
): DatabaseRow[] {
  return namedRows(
    domain,
    prompts.map((acts) => valuesOf(domain, acts, privacy, true)),
  );
}

/** The caller's slot that a result's slot refines, as `result.from` does `from`, with the value held for it. */
function refined(slot: string, constraints: ReadonlyMap<string, string>): [string, string] | undefined {
  for (let at = slot.indexOf("."); at >= 0; at = slot.indexOf(".", at + 1)) {
    const value = constraints.get(slot.slice(at + 1));
    if (value !== undefined) return [`${slot}=${foldValue(value)}`, value];
  }
  return undefined;
}

export function learnResults(
  turns: readonly SystemTurn[],
  domain: Domain,
  privacy: Privacy,
  random: Random,
): LoggedResultData {
  const results = turns.map(([, acts]) => valuesOf(domain, acts, privacy, true));
  const refinements = turns.flatMap(([before], at) =>
    Object.entries(results[at]!).flatMap(([slot, value]) => {
      const [key, held] = refined(slot, heldConstraints(before)) ?? [];
      return key !== undefined && privacy.allowsValue(held!) ? [[key, value] as const] : [];
    }),
  );
  const samples = new Set(turns.map(([, acts]) => JSON.stringify(valuesOf(domain, acts, privacy, false))));
  return {
    rows: namedRows(domain, results),
    samples: random
      .shuffle([...samples])
      .slice(0, MOST_SAMPLES)
      .map((sample) => JSON.parse(sample) as Values),
    refinements: commonestByKey(refinements),
  };
}

/** Newer facts take the place of older ones. */
export function mergedResults(
  older: LoggedResultData,
  newer: LoggedResultData,
  domain: Domain,
): LoggedResultData {
  const rows = new Map<string | undefined, DatabaseRow>();
  for (const row of [...older.rows, ...newer.rows]) {
    const name = entryOf(row, columnOf(domain, domain.nameSlot ?? ""));
    rows.set(name, { ...rows.get(name), ...row });
  }
  return {
    rows: [...rows.values()],
    samples: [...newer.samples, ...older.samples].slice(0, MOST_SAMPLES),
    refinements: [...new Map([...older.refinements, ...newer.refinements])],
  };
}

/** Makes up results like the logged ones. */
export class LoggedResults {
  readonly #samplesBySlot = new Map<string, Values[]>();
  readonly #refinements: ReadonlyMap<string, string>;

  constructor({ samples, refinements }: LoggedResultData) {
    this.#refinements = new Map(refinements);
    for (const sample of samples) {
      for (const slot of Object.keys(sample)) {
        if (!this.#samplesBySlot.has(slot)) this.#samplesBySlot.set(slot, []);
        this.#samplesBySlot.get(slot)!.push(sample);
      }
    }
  }

  /** A source of one turn's values. They agree with what the caller wants and, where they can, with each other. */
  invent(state: SystemState, random: Random): (slot: string) => string | undefined {
    const constraints = heldConstraints(state);
    for (const [slot, value] of constraints) if (isDontCare(state.domain, value)) constraints.delete(slot);
    let sample: Values = {};
    return (slot) => {
      const [key, held] = refined(slot, constraints) ?? [];
      const wanted = constraints.get(slot) ?? this.#refinements.get(key ?? "") ?? held;
      if (wanted !== undefined) return wanted;
      if (!Object.hasOwn(sample, slot))
        sample = { ...this.#sampleLike(state.frame.told, slot, random), ...sample };
      return entryOf(sample, slot);
    };
  }

  /** The next bus leaves on the same day as the last, and at about the same hour. */
  #sampleLike(told: ReadonlyMap<string, string>, slot: string, random: Random): Values {
    const samples = this.#samplesBySlot.get(slot);
    if (samples === undefined) return {};
    let best = { sample: {}, agreement: -1 };
    for (let tries = told.size === 0 ? 1 : SAMPLES_COMPARED; tries > 0; tries--) {
      const sample = random.pick(samples);
      let agreement = 0;
      for (const [other, value] of told) if (sample[other] === value) agreement++;
      if (agreement === told.size) agreement = 0;
      if (agreement > best.agreement) best = { sample, agreement };
    }
    return best.sample;
  }
}
