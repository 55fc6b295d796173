import type { Findings } from "../report/report.ts";
import type { AnyJob } from "./job.ts";
import type { Lab } from "./lab.ts";

/** One section of the report, and the work behind it. */
export interface Experiment {
  /** What `--only` calls it. */
  readonly name: string;
  readonly title: string;
  /** It runs only when it is named. */
  readonly isOptional?: boolean;
  /** Every job that `run` hands to the lab, so that a worker can find it by name. */
  readonly jobs: readonly AnyJob[];
  /** Measures what the corpus supports, and says what the rest would need. */
  run(lab: Lab): Promise<Findings>;
}
