import { median } from "simple-statistics";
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

/** Runs that begin this early warm up a compiler, and do not count unless they are long. */
const WARM_UP_MILLISECONDS = 400;
const LONG_RUN_SECONDS = 1;
/** No new run begins once those that count have taken this long. */
const BUDGET_SECONDS = 3;

async function timeRuns<Answer>(
  child: ContenderProcess,
  { tolerances }: Contender,
  { repeats, limit, judge }: Rules<Answer>,
): Promise<Timed<Answer> | Bound> {
  async function run(tolerance: number | undefined): Promise<number | undefined> {
    child.send(`run ${tolerance ?? ""}`);
    if (!(await child.replyWithin(limit))) throw new Error(`not set up after ${limit.toFixed(0)} s`);
    return (await child.replyWithin(limit))?.seconds;
  }

  const warmAt = performance.now() + WARM_UP_MILLISECONDS;
  const ladder = tolerances ?? [undefined];
  for (let rung = 0; ; rung++) {
    const tolerance = ladder[rung];
    const first = await run(tolerance);
    if (first === undefined) return { kind: "bound", seconds: limit };
    child.send("answer");
    const answer = (await child.reply()).answer as Answer;
    const verdict = judge(answer);
    if (!verdict.agrees && rung + 1 < ladder.length) continue;

    const times = first >= LONG_RUN_SECONDS ? [first] : [];
    let spent = times[0] ?? 0;
    while (times.length < repeats && spent < BUDGET_SECONDS) {
      const isWarm = performance.now() >= warmAt;
      const seconds = await run(tolerance);
      if (seconds === undefined) break;
      if (!isWarm) continue;
      times.push(seconds);
      spent += seconds;
    }
    if (times.length === 0) times.push(first);
    return { kind: "timed", seconds: median(times), runs: times.length, tolerance, answer, verdict };
  }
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
