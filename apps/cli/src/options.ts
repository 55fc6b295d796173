import { type Command, InvalidArgumentError, Option } from "commander";

/** Text for the end of a command's help. */
export function examples(remarksByCommand: Record<string, string>): string {
  const lines = Object.entries(remarksByCommand).map(([command, remark]) => `  # ${remark}\n  ${command}`);
  return `\nExamples:\n${lines.join("\n\n")}`;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number ${range}.`);
  };
}

export function decimal(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Expected a number from ${least} to ${most}.`);
  };
}

/** Collects an option that may be repeated. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Collects an option that may be repeated or hold a list with commas. */
export function commaList(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...value.split(",").map((item) => item.trim())];
}

export interface ReadingOptions {
  readonly format?: string;
  readonly encoding?: string;
  readonly column?: readonly string[];
  readonly systemSpeaker?: readonly string[];
  readonly userSpeaker?: readonly string[];
}

export function encodingOption(): Option {
  return new Option(
    "--encoding <name>",
    "of text files that are not UTF-8, such as windows-1252 or utf-16le",
  );
}

export function withReadingOptions(command: Command): Command {
  return command
    .optionsGroup("Reading a corpus:")
    .option(
      "--format <name>",
      "native, dstc1, dstc2, table, sgd, convlab or rasa (default: by its structure)",
    )
    .addOption(encodingOption())
    .option("--column <role=header>", "a table's column with an unusual header, such as acts=Label", repeated)
    .option("--system-speaker <names>", "what a table calls the system", commaList)
    .option("--user-speaker <names>", "what a table calls the user", commaList);
}

export interface LearningOptions extends ReadingOptions {
  readonly domain?: string;
  readonly database?: string;
  readonly keepRare?: boolean;
}

export function databaseOption(): Option {
  return new Option("--database <file>", "JSON or CSV rows that the system searches");
}

export function domainOption(): Option {
  return new Option(
    "--domain <file>",
    "roles of act types and groups of slots; `inspect` writes one to start from",
  );
}

export function withLearningOptions(command: Command): Command {
  command
    .addOption(domainOption())
    .addOption(databaseOption())
    .option("--keep-rare", "also keep words and values that fewer than three dialogues share");
  return withReadingOptions(command);
}

export interface SeedOptions {
  readonly seed?: number;
}

export function seedOption(): Option {
  return new Option("--seed <n>", "the same seed gives the same result (default: 1)").argParser(
    wholeNumber(0),
  );
}

export interface JobOptions {
  readonly jobs?: number;
  readonly queue?: string;
}

export function jobsOption(): Option {
  return new Option("--jobs <n>", "threads to use (default: the cores at hand)").argParser(
    wholeNumber(1, 1024),
  );
}

export function withJobOptions(command: Command): Command {
  return command
    .addOption(jobsOption())
    .option("--queue <url>", "send the work to `turnwise worker` processes, through redis://HOST:PORT");
}

export interface CallerOptions {
  readonly noise?: number | false;
  readonly bargeIn: boolean;
  readonly behaviour?: "typical" | "patient" | "hasty" | "terse";
  readonly turnLimit?: number;
  readonly database?: string;
}

export function withCallerOptions(command: Command): Command {
  return command
    .option(
      "--noise <factor>",
      "multiply the odds of a recognition error: 0.5 is a better line, 3 a bad one",
      decimal(0, 1000),
    )
    .option("--no-noise", "the system hears exactly what the caller means")
    .option("--no-barge-in", "the caller lets every prompt finish")
    .addOption(
      new Option("--behaviour <kind>", "the kind of caller").choices([
        "typical",
        "patient",
        "hasty",
        "terse",
      ]),
    )
    .option(
      "--turn-limit <n>",
      "cut a call short after this many turns (default: 200)",
      wholeNumber(1, 10_000),
    )
    .addOption(databaseOption());
}
