import type { Labels } from "./labels.ts";
import { type FeatureTable, type Moment, NONE } from "./table-3-features.ts";

/** The evidence e of Algorithms 1 and 2. */
export interface Query {
  readonly moment: Moment;
  /** The features that are not binary, in the order that K2 takes them. */
  readonly categories: Readonly<Record<string, string>>;
  /** Table 3's `prevLabel`, which is a label of each network's own. */
  readonly previous: Labels | undefined;
  /** Likewise the labels of the top hypothesis, when recognizing. */
  readonly top?: Labels;
}

export interface Case {
  readonly query: Query;
  readonly labels: Labels;
}

/** A binary feature that is left out is false. */
type Features = Map<string, string | boolean>;

interface Row {
  readonly features: Features;
  readonly label: string;
  weight: number;
}

/** Gives a label as it may be stored. */
export type Mask = (label: string) => string;

function labelIn(labels: Labels | undefined, name: string, masked: Mask): string {
  const label = labels?.get(name);
  return label === undefined ? NONE : masked(label);
}

/** In the order that K2 takes them: the categories, which make the best parents, the flags, and `prevLabel`. */
export function featuresOf(query: Query, flags: readonly string[], name: string, masked: Mask): Features {
  const { categories, top, previous } = query;
  const features: Features = new Map();
  if (top !== undefined) features.set("topLabel", labelIn(top, name, masked));
  for (const feature in categories) features.set(feature, categories[feature]!);
  for (const flag of flags) features.set(flag, true);
  return features.set("prevLabel", labelIn(previous, name, masked));
}

/** Rows by what their cases are made of, one part at each level. */
interface RowTree {
  row?: Row;
  branches?: Map<string | undefined, RowTree>;
}

function branchOf(tree: RowTree, part: string | undefined): RowTree {
  tree.branches ??= new Map();
  let branch = tree.branches.get(part);
  if (branch === undefined) {
    branch = { row: undefined, branches: undefined };
    tree.branches.set(part, branch);
  }
  return branch;
}

/** One network's examples. Prompts repeat, so cases that are alike become one row with a weight. */
export function rowsOf(cases: readonly Case[], table: FeatureTable, name: string, masked: Mask): Row[] {
  const listed = new Set([...table.system, ...table.user]);
  const rows: Row[] = [];
  const tree: RowTree = {};
  for (const { query, labels } of cases) {
    const { moment, categories, top, previous } = query;
    const parts = [
      ...Object.values(categories),
      labels.get(name),
      top?.get(name),
      previous?.get(name),
      moment.key,
    ];
    const leaf = parts.reduce(branchOf, tree);
    if (leaf.row === undefined) {
      // The learner orders the features as its first row does, so that row lists every flag.
      const flags = rows.length === 0 ? [...listed] : moment.flags.filter((flag) => listed.has(flag));
      const features = featuresOf(query, flags, name, masked);
      if (rows.length === 0) for (const flag of flags) features.set(flag, moment.flags.includes(flag));
      leaf.row = { features, label: labelIn(labels, name, masked), weight: 0 };
      rows.push(leaf.row);
    }
    leaf.row.weight++;
  }
  return rows;
}
