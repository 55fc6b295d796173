const COVERAGE = 0.995;
const MOST_LABELS = 256;

/**
 * The labels worth an output of their own: the commonest, until they cover nearly every example.
 * A classifier's cost grows with its labels, and the long tail is too thin to learn.
 */
export function commonLabels(labels: readonly string[]): Set<string> {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  const common = new Set<string>();
  let covered = 0;
  for (const [label, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    if (covered >= COVERAGE * labels.length || common.size === MOST_LABELS) break;
    common.add(label);
    covered += count;
  }
  return common;
}
