import { lacksActs } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { systemRoleAmong } from "../../measures/needs.ts";
import { joined } from "../../report/joined.ts";
import { type Findings, unmeasured } from "../../report/report.ts";
import type { Experiment } from "../../study/experiment.ts";
import type { Lab } from "../../study/lab.ts";
import { splitsOf, trialOf, WHOLE_CORPUS } from "../../study/splits.ts";
import type { Study } from "../../study/study.ts";
import { peopleFindings } from "./people.ts";
import { generatedRulesJob, heldOutRulesJob } from "./rule-jobs.ts";
import { ruleFindings } from "./rules.ts";
import { questionsOf } from "./sheet.ts";
import { questionsJob } from "./sheet-job.ts";

/** Rules that find no role to look at would pass every answer. */
function lacksForRules(study: Study): string | undefined {
  const { dialogues, domain } = trialOf(study, WHOLE_CORPUS).set;
  const roles = systemRoleAmong(["result", "request"]);
  const hasUserRoles = Object.values(domain.userRoles).some(
    (role) => role === "inform" || role === "request",
  );
  return (
    lacksActs(dialogues, "system") ??
    lacksActs(dialogues, "user") ??
    (roles.isMet([], domain) ? undefined : roles.what) ??
    (hasUserRoles ? undefined : 'a user act with the role "inform" or "request"; a domain file can name one')
  );
}

async function judgedFindings(lab: Lab, random: Random): Promise<Findings> {
  const { judgements = [] } = lab.study;
  return judgements.length > 0
    ? peopleFindings(await questionsOf(lab), judgements, random)
    : unmeasured(
        "People's own verdicts need judges: `--judging-sheet FILE` writes a sheet for them, and `--judgements FILE` reads it back.",
      );
}

/** Coherence, Error and Appropriate Utterance, which people judged in the papers. */
export const coherence: Experiment = {
  name: "coherence",
  title: "Whether the system's answers make sense",
  jobs: [heldOutRulesJob, generatedRulesJob, questionsJob],
  async run(lab) {
    const splits = splitsOf(lab.study, "folds");
    if (splits.length === 0) return unmeasured("Coherence needs at least two dialogues, or a test corpus.");
    const random = Random.fromSeed(lab.study.seed).fork("coherence");
    const lacks = lacksForRules(lab.study);
    return joined(
      await Promise.all([
        judgedFindings(lab, random.fork("people")),
        lacks === undefined
          ? ruleFindings(lab, splits, random.fork("rules"))
          : unmeasured(`The rule-based estimate of Coherence needs ${lacks}.`),
      ]),
    );
  },
};
