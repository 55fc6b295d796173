import type { Domain } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { type Measure, unmetNeed } from "../measures/dialogue-measure.ts";
import type { Profile } from "../measures/profile.ts";
import type { Figure, TableBlock } from "../report/report.ts";

export interface NamedSet {
  readonly name: string;
  readonly profiles: readonly Profile[];
}

export interface TablePlan extends Pick<TableBlock, "name" | "title" | "note"> {
  readonly measures: readonly Measure[];
  /** Columns of published figures, with one for each measure. */
  readonly published?: Readonly<Record<string, readonly number[]>>;
}

export type Lack = readonly [title: string, what: string];

/** Blocks, and what those left out would need. */
export interface Tabled {
  readonly blocks: readonly TableBlock[];
  readonly lacks: readonly Lack[];
}

export function figureOf(
  measure: Measure,
  profiles: readonly Profile[],
  domain: Domain,
  random: Random,
): Figure {
  return unmetNeed(measure, profiles, domain) === undefined ? measure.estimate(profiles, random) : null;
}

/** A row for each measure that some set supports, and a column for each set. */
export function measureTable(
  plan: TablePlan,
  sets: readonly NamedSet[],
  domain: Domain,
  random: Random,
): Tabled {
  const { measures, published = {}, ...titles } = plan;
  const rows = measures.flatMap((measure, at) => {
    const { title, unit } = measure;
    const figures = sets.map(({ profiles }, column) =>
      figureOf(measure, profiles, domain, random.fork(title, column)),
    );
    if (figures.every((figure) => figure === null)) return [];
    const quoted = Object.values(published).map((column) => column[at]!);
    return [[title, ...[...figures, ...quoted].map((figure) => ({ figure, unit }))]];
  });
  const columns = ["Measure", ...sets.map(({ name }) => name), ...Object.keys(published)].map((title) => ({
    title,
  }));
  return {
    blocks: rows.length === 0 ? [] : [{ kind: "table", ...titles, columns, rows }],
    lacks: measures.flatMap((measure) => lacksOf(measure, sets, domain)),
  };
}

/** What a measure lacks, and in which set if not in all. */
export function lacksOf(
  measure: Pick<Measure, "title" | "needs">,
  sets: readonly NamedSet[],
  domain: Domain,
): Lack[] {
  const unmet = sets.flatMap(({ name, profiles }) => {
    const what = unmetNeed(measure, profiles, domain);
    return what === undefined ? [] : { name, what };
  });
  return unmet.map(({ name, what }) => [
    unmet.length === sets.length ? measure.title : `${measure.title} (in “${name}”)`,
    what,
  ]);
}
