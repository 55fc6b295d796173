import type { RankComparison } from "../../measures/paired-scores.ts";
import type { TableBlock, Unit } from "../../report/report.ts";
import { shownValue } from "../../report/shown-figures.ts";
import { shownP, verdictOn } from "../../report/verdicts.ts";
import { PAPER } from "./paper.ts";
import type { ScoreName, Scores } from "./scores.ts";

/** One of the paper's findings, as the claim that one score is above another. */
interface Claim {
  readonly says: string;
  readonly higher: readonly [name: ScoreName, words: string];
  readonly lower: readonly [name: ScoreName, words: string];
  readonly unit: Unit;
  readonly paper: string;
}

const CLAIMS: readonly Claim[] = [
  {
    says: "the Bayes nets recognize more turns than the top hypothesis",
    higher: ["Bayes nets, all turns", "for the Bayes nets"],
    lower: ["Top hypothesis, all turns", "for the top hypothesis"],
    unit: "percent",
    paper: "p < 0.004",
  },
  {
    says: "turns with a barge-in are harder to recognize",
    higher: ["Bayes nets, without barge-in", "for the Bayes nets without a barge-in"],
    lower: ["Bayes nets, with barge-in", "with one"],
    unit: "percent",
    paper: "p < 0.003",
  },
  {
    says: "barge-ins are better recognized from partial than from full context",
    higher: ["Bayes nets, with barge-in", "from partial context"],
    lower: ["full context", "from full context"],
    unit: "percent",
    paper: "by 4.6%, p < 0.0024",
  },
  {
    says: "simulation is closer to real calls with barge-in",
    higher: ["divergence without barge-in", "of divergence without barge-in"],
    lower: ["divergence with barge-in", "with it"],
    unit: "bits",
    paper: `${PAPER.divergence.without} against ${PAPER.divergence.with}, p < 0.0074`,
  },
  {
    says: "system turns with a barge-in are shorter",
    higher: ["seconds without barge-in", "without a barge-in"],
    lower: ["seconds with barge-in", "with one"],
    unit: "seconds",
    paper: `${PAPER.seconds.without} s against ${PAPER.seconds.with} s`,
  },
];

function measuredClaims(scores: Scores): (Claim & RankComparison)[] {
  return CLAIMS.flatMap((claim) => {
    const comparison = scores.compare(claim.higher[0], claim.lower[0]);
    return comparison === undefined ? [] : { ...claim, ...comparison };
  });
}

/** A sentence for each of the paper's findings that could be measured. */
export function claimSentences(scores: Scores): string[] {
  const claims = measuredClaims(scores);
  if (claims.length === 0) return ["None of the paper's findings can be tested on this corpus."];
  return claims.map((claim) => {
    const [higher, lower] = [claim.higher, claim.lower].map(
      ([name, words]) => `${shownValue(scores.value(name)!, claim.unit)} ${words}`,
    );
    const chance = claim.p === null ? "" : ` (${shownP(claim.p)})`;
    return `The paper finds that ${claim.says}. Here that ${verdictOn(claim.difference, claim.p)}: ${higher}, against ${lower}${chance}.`;
  });
}

export function claimTable(scores: Scores): TableBlock {
  return {
    kind: "table",
    name: "findings",
    title: "The paper's findings, tested here",
    note: "A difference above 0 is in the paper's direction. The tests are Wilcoxon's signed-rank, two-tailed.",
    columns: [
      { title: "Finding" },
      { title: "Paper" },
      { title: "Difference here" },
      { title: "p", unit: "p" },
      { title: "Verdict" },
    ],
    rows: measuredClaims(scores).map((claim) => [
      claim.says,
      claim.paper,
      { figure: claim.difference, unit: claim.unit },
      claim.p,
      verdictOn(claim.difference, claim.p),
    ]),
  };
}
