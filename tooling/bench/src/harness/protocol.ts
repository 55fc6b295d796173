/**
 * Every contender is a process that takes an input file's path and then its own arguments. It reads commands from
 * standard input and writes replies to standard output, each a line, until its input ends.
 *
 * | Command           | Replies, as JSON                                                                       |
 * | ----------------- | -------------------------------------------------------------------------------------- |
 * | (none, at first)  | `{ version }` once the input is loaded, or `{ missing }`                               |
 * | `run [TOLERANCE]` | `{}` once a new engine is set up and the clock starts, then `{ seconds }` of CPU time |
 * | `answer`          | `{ answer }`, of the last run                                                          |
 */
export interface Reply {
  readonly version?: string;
  readonly missing?: string;
  readonly seconds?: number;
  readonly answer?: unknown;
}
