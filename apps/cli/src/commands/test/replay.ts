import type { TestOptions } from "./command.ts";

function quoted(word: string): string {
  if (/^[\w./:=@+-]+$/.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that makes one call of this run again. It keeps every option that bears on the call. */
export function replayCommand(model: string, options: TestOptions, call: number): string {
  const values = {
    "--bot": options.bot,
    "--bot-command": options.botCommand,
    "--rasa": options.rasa,
    "--seed": options.seed,
    "--noise": options.noise === false ? 0 : options.noise,
    "--behaviour": options.behaviour,
    "--turn-limit": options.turnLimit,
    "--database": options.database,
    "--timeout": options.timeout,
    "--call": call,
  };
  const given = Object.entries(values).flatMap(([flag, value]) =>
    value === undefined ? [] : [flag, `${value}`],
  );
  return ["turnwise", "test", model, ...(options.bargeIn ? [] : ["--no-barge-in"]), ...given]
    .map(quoted)
    .join(" ");
}
