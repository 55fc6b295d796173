import type { Program } from "./programs.ts";

export interface Contender {
  readonly name: string;
  readonly program: Program;
  /** Chooses among the program's engines or solvers. */
  readonly setting?: string;
  /** Where the search begins for the loosest tolerance whose answer agrees, at which it is then timed. */
  readonly firstTolerance?: number;
}

export interface Verdict {
  readonly agrees: boolean;
  /** The figure that decided it. */
  readonly detail: string;
}

/** One input, and who is timed on it. */
export interface Race<Answer> {
  readonly name: string;
  /** The file that every contender reads. */
  readonly input: string;
  /** Default `input.json`. */
  readonly fileName?: string;
  /** Times are divided by this, such as the number of queries. Default 1. */
  readonly units?: number;
  /** The least ratio wanted. Without one the race is only reported. */
  readonly target?: number;
  readonly turnwise: Contender;
  /** Turnwise with a stage counted that its peers are spared. It is reported, and not held to the target. */
  readonly handicapped?: Contender;
  /** The likely fastest first, since its time sets when the others are cut off. */
  readonly peers: readonly Contender[];
  /** Turnwise's own answer is judged against itself, which only fails where the race has a goal of its own. */
  judge(answer: Answer, ours: Answer): Verdict;
}

/** The CPU seconds after which a run is cut off. */
export interface Patience {
  /** However fast another peer was. */
  readonly least: number;
  readonly most: number;
}

export interface Benchmark<Answer = unknown> {
  readonly title: string;
  /** The least geometric mean of the ratios that is wanted. */
  readonly meanTarget?: number;
  readonly patience: Patience;
  /** Makes inputs one at a time, and only those whose names are `wanted`. */
  races(wanted: (name: string) => boolean): AsyncIterable<Race<Answer>>;
}
