import { median, sum } from "simple-statistics";
import type { Contender, Verdict } from "./benchmark.ts";
import { ContenderProcess } from "./contender-process.ts";

export interface Timed<Answer = unknown> {
  readonly kind: "timed";
  /** The median of `runs` runs. */
  readonly seconds: number;
  readonly runs: number;
  readonly tolerance: number | undefined;
  readonly answer: Answer;
  readonly verdict: Verdict;
}

/** It would take longer than this. */
interface Bound {
  readonly kind: "bound";
  readonly seconds: number;
}

interface Untimed {
  readonly kind: "missing" | "failed";
  readonly reason: string;
}

export type Outcome<Answer = unknown> = (Timed<Answer> | Bound | Untimed) & {
  readonly contender: Contender;
  readonly version?: string | undefined;
};

export interface Rules<Answer> {
  readonly inputFile: string;
  readonly repeats: number;
  /** The CPU seconds after which a run, or the set-up for it, is cut off. */
  readonly limit: number;
  judge(answer: Answer): Verdict;
}

/** The first runs warm up a compiler and do not count: at least so many, for at least so long. */
const WARM_UP = { runs: 3, milliseconds: 400 };
/** A run this long needs no warm-up. */
const LONG_RUN_SECONDS = 0.5;
/** No new run begins once those that count have taken this long. */
const BUDGET_SECONDS = 3;
const MOST_TOLERANCES = 8;

type Trial<Answer> = Omit<Timed<Answer>, "kind" | "runs">;

/** The CPU seconds of one run, or `undefined` if it was cut off. */
async function timeRun(
  child: ContenderProcess,
  limit: number,
  tolerance?: number,
): Promise<number | undefined> {
  child.send(`run ${tolerance ?? ""}`);
  if (!(await child.replyWithin(limit)))
    throw new Error(`not set up after ${Number(limit.toPrecision(2))} s`);
  return (await child.replyWithin(limit))?.seconds;
}

/** A run at the loosest tolerance whose answer agrees, found by doubling or halving the first. */
async function loosestTrial<Answer>(
  child: ContenderProcess,
  firstTolerance: number | undefined,
  { limit, judge }: Rules<Answer>,
): Promise<Trial<Answer> | undefined> {
  async function trialAt(tolerance: number | undefined): Promise<Trial<Answer> | undefined> {
    const seconds = await timeRun(child, limit, tolerance);
    if (seconds === undefined) return undefined;
    child.send("answer");
    const answer = (await child.reply()).answer as Answer;
    return { seconds, tolerance, answer, verdict: judge(answer) };
  }

  let trial = await trialAt(firstTolerance);
  const isLoosening = trial?.verdict.agrees;
  for (let tried = 1; trial?.tolerance !== undefined && tried < MOST_TOLERANCES; tried++) {
    const next = await trialAt(trial.tolerance * (isLoosening ? 2 : 0.5));
    if (isLoosening && !next?.verdict.agrees) break;
    trial = next;
    if (!isLoosening && trial?.verdict.agrees) break;
  }
  return trial;
}

async function timeRuns<Answer>(
  child: ContenderProcess,
  { firstTolerance }: Contender,
  rules: Rules<Answer>,
): Promise<Timed<Answer> | Bound> {
  const warmAt = performance.now() + WARM_UP.milliseconds;
  const trial = await loosestTrial(child, firstTolerance, rules);
  if (trial === undefined) return { kind: "bound", seconds: rules.limit };
  const isLong = trial.seconds >= LONG_RUN_SECONDS;
  const times = isLong ? [trial.seconds] : [];
  for (let runs = 1; times.length < rules.repeats && sum(times) < BUDGET_SECONDS; runs++) {
    const isWarm = isLong || (runs >= WARM_UP.runs && performance.now() >= warmAt);
    const seconds = await timeRun(child, rules.limit, trial.tolerance);
    if (seconds === undefined) break;
    if (isWarm) times.push(seconds);
  }
  if (times.length === 0) times.push(trial.seconds);
  return { ...trial, kind: "timed", seconds: median(times), runs: times.length };
}

/** Never throws: what goes wrong with a contender is its outcome. */
export async function measure<Answer>(contender: Contender, rules: Rules<Answer>): Promise<Outcome<Answer>> {
  const { program, setting = "" } = contender;
  if (program.missing !== undefined) return { contender, kind: "missing", reason: program.missing };
  const child = new ContenderProcess(program, [rules.inputFile, setting]);
  try {
    const { version, missing } = await child.reply();
    if (missing !== undefined) return { contender, kind: "missing", reason: missing };
    return { contender, version, ...(await timeRuns(child, contender, rules)) };
  } catch (error) {
    return { contender, kind: "failed", reason: (error as Error).message };
  } finally {
    await child.stop();
  }
}
