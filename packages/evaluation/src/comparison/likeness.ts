import type { Domain } from "@turnwise/dialogue";
import { DISTANCE_NAMES, DISTANCES, type DistanceName } from "../measures/distances.ts";
import { FEWEST_JUDGED } from "../measures/judge.ts";
import type { Estimate } from "../report/report.ts";
import { shownInterval, shownValue } from "../report/shown-figures.ts";
import { type Lack, lacksOf, type NamedSet, type Tabled } from "./measure-table.ts";
import type { Round } from "./round.ts";

/** Two sets of dialogues, measured. Plain data, with no word, value or id. */
export interface Match {
  readonly sets: readonly [NamedSet, NamedSet];
  readonly distances: Round;
  /** The same distances between two samples of the first set: what chance alone gives. */
  readonly floor: Round;
}

export interface Likeness extends Tabled {
  /** Those distances and floors that mean something for these sets. */
  readonly distances: Round;
  readonly floor: Round;
}

/** A judge below this is right little more often than a coin. */
const TELLING_AUC = 0.6;

export const BARGE_INS_LACKED = "user turns with `bargeIn`";

export function hasBargeIns(sets: readonly NamedSet[]): boolean {
  return sets.some(({ profiles }) => profiles.some(({ bargeIns }) => bargeIns > 0));
}

function lacksOfDistance(name: DistanceName, { sets, distances }: Match, domain: Domain): Lack[] {
  const { title } = DISTANCES[name];
  const lacks = lacksOf(DISTANCES[name], sets, domain);
  if (lacks.length > 0) return lacks;
  if (name === "bargeIns" && !hasBargeIns(sets)) return [[title, BARGE_INS_LACKED]];
  return distances[name] ? [] : [[title, `${FEWEST_JUDGED} dialogues on each side of a comparison`]];
}

export function likenessOf(match: Match, domain: Domain): Likeness {
  const lacks = DISTANCE_NAMES.map((name) => lacksOfDistance(name, match, domain));
  const names = DISTANCE_NAMES.filter((_, at) => lacks[at]!.length === 0);
  const measurable = (round: Round): Round => Object.fromEntries(names.map((name) => [name, round[name]]));
  const [first, second] = match.sets;
  const rows = names.map((name) => {
    const { title, unit } = DISTANCES[name];
    return [title, ...[match.distances, match.floor].map((round) => ({ figure: round[name] ?? null, unit }))];
  });
  const lacksFloor = names.length > 0 && !match.floor.lengths;
  return {
    distances: measurable(match.distances),
    floor: measurable(match.floor),
    lacks: [
      ...lacks.flat(),
      ...(lacksFloor
        ? [["The floor", `two samples of ${FEWEST_JUDGED} dialogues from “${first.name}”`] as const]
        : []),
    ],
    blocks:
      rows.length === 0
        ? []
        : [
            {
              kind: "table",
              name: "likeness",
              title: "How alike the two sets are",
              note:
                "Read each figure against its floor, which is what chance alone gives. A judge that cannot tell the sets apart " +
                "scores 0.5. Precision is the share of the second set's user acts that the first's callers also made after the " +
                "same prompt, and recall the reverse. A difference is the second set's figure less the first's. A copy has over " +
                "8 turns, and the same acts and values in each.",
              columns: [
                { title: "Measure" },
                { title: `${second.name} against ${first.name}` },
                { title: `Floor: ${first.name} against ${first.name}` },
              ],
              rows,
            },
          ],
  };
}

export function judgeSentence(
  [first, second]: Match["sets"],
  auc: Estimate,
  floor?: Estimate | null,
): string {
  const verdict = auc.low <= 0.5 ? "cannot tell" : auc.value < TELLING_AUC ? "can barely tell" : "can tell";
  const against = floor ? `, against ${shownValue(floor, "auc")} between two samples of “${first.name}”` : "";
  const warning = auc.high < 0.5 ? " An AUC below 0.5 can mean that the sets share dialogues." : "";
  return `A judge ${verdict} “${second.name}” from “${first.name}”: its AUC is ${shownValue(auc, "auc")} ${shownInterval(auc, "auc")}${against}.${warning}`;
}
