import type { Domain } from "@turnwise/dialogue";
import type { Random } from "@turnwise/numerics";
import { unmetNeed } from "../measures/dialogue-measure.ts";
import { FEWEST_CALLS, inPercent } from "../measures/estimates.ts";
import { PARAMETERS } from "../measures/table-2-parameters.ts";
import { type Findings, unmeasured } from "../report/report.ts";
import { mean, proclus, shareInterval } from "../statistics/index.ts";
import type { NamedSet } from "./measure-table.ts";

/** As in the paper's Table 3: four clusters, of two to four dimensions. */
const SHAPE = { clusters: 4, averageDimensions: 3 };
/** More dialogues a side would add time, and little else. */
const MOST_CLUSTERED = 1000;

/** Tables 3 and 4 of the user-adapted paper: PROCLUS over as many dialogues of each set. */
export function clusterFindings(
  sets: readonly [NamedSet, NamedSet],
  domain: Domain,
  random: Random,
): Findings {
  const size = Math.min(MOST_CLUSTERED, ...sets.map(({ profiles }) => profiles.length));
  if (size < FEWEST_CALLS) return unmeasured(`Clusters need ${FEWEST_CALLS} dialogues in each set.`);
  const parameters = PARAMETERS.filter((parameter) =>
    sets.every(({ profiles }) => unmetNeed(parameter, profiles, domain) === undefined),
  );
  if (parameters.length < SHAPE.averageDimensions)
    return unmeasured("Clusters need turns with `acts` in both sets.");
  const rows = sets
    .flatMap(({ profiles }, side) => random.fork(side).shuffled(profiles).slice(0, size))
    .map((profile) => parameters.map(({ amount }) => amount(profile)));
  const found = proclus(rows, { ...SHAPE, random: random.fork("proclus") });
  const groups = [
    ...found.clusters.map((cluster, at) => ({ ...cluster, title: `Cluster ${at + 1}` })),
    { title: "In no cluster", dimensions: [], members: found.outliers },
  ]
    .filter(({ members }) => members.length > 0)
    .map((group) => {
      const ofSecond = group.members.filter((row) => row >= size).length;
      const counts = [group.members.length - ofSecond, ofSecond];
      return { ...group, counts, mix: inPercent(shareInterval(ofSecond, group.members.length)) };
    });
  const leaning = groups.slice(0, found.clusters.length).filter(({ mix }) => mix.low > 50 || mix.high < 50);
  return {
    summary: [
      `Of the ${found.clusters.length} groups of like dialogues that PROCLUS finds, ${leaning.length || "none"} ` +
        `${leaning.length > 1 ? "hold" : "holds"} clearly more of one set than of the other.`,
    ],
    method: [],
    unmeasured: [],
    blocks: [
      {
        kind: "table",
        name: "clusters",
        title: "Clusters of dialogues (Table 3)",
        note: `PROCLUS over ${size} dialogues of each set. A cluster's dialogues lie close along its dimensions. If the sets are alike, each cluster is about half and half.`,
        columns: [
          { title: "Cluster" },
          { title: "Dimensions" },
          ...sets.map(({ name }) => ({ title: name, unit: "count" as const })),
          { title: `Share from ${sets[1].name}`, unit: "percent" },
        ],
        rows: groups.map(({ title, dimensions, counts, mix }) => [
          title,
          dimensions.map((column) => parameters[column]!.title).join(", "),
          ...counts,
          mix,
        ]),
      },
      {
        kind: "bars",
        name: "clusters-chart",
        title: "Each cluster's mix",
        axis: { title: "Dialogues", unit: "count" },
        bars: groups.flatMap(({ title, counts }) =>
          sets.map(({ name }, side) => ({ label: title, series: name, figure: counts[side]! })),
        ),
      },
      {
        kind: "table",
        name: "cluster-averages",
        title: "Each cluster's averages (Table 4)",
        columns: [{ title: "Parameter" }, ...groups.map(({ title }) => ({ title }))],
        rows: parameters.map(({ title, unit }, column) => [
          title,
          ...groups.map(({ members }) => ({ figure: mean(members.map((row) => rows[row]![column]!)), unit })),
        ]),
      },
    ],
  };
}
