#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, reportFailure } from "./failure.ts";
import { program } from "./program.ts";

process.stdout.on("error", (error) => process.exit(reportFailure(error)));
// With nobody to read the progress, the work still goes on.
process.stderr.on("error", () => {});
// Past a limit on file size, the write then fails with a message like any other.
process.on("SIGXFSZ", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  else process.exitCode = reportFailure(error);
}
