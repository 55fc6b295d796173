import type { Random } from "@turnwise/numerics";

/** Rows that are uniform on 0–100, except that each group lies close together along its own columns. */
export function plantSubspaces(
  subspaces: readonly number[][],
  size: number,
  columns: number,
  random: Random,
) {
  return subspaces.flatMap((subspace) => {
    const centres = new Map(subspace.map((column) => [column, 100 * random.float()]));
    return Array.from({ length: size }, () =>
      Array.from({ length: columns }, (_, column) =>
        centres.has(column) ? centres.get(column)! + 2 * random.normal() : 100 * random.float(),
      ),
    );
  });
}
