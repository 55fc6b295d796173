import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { expectWorkingProgram } from "./testing/evaluation.ts";
import { install, ROOT, run, scratchFolder } from "./testing/shell.ts";

const scratch = scratchFolder();

/** A repository of the files as they are now, so that the test sees changes that are not yet committed. */
async function snapshot() {
  const repository = join(scratch, "turnwise.git");
  await run(scratch, "git", "init", "--bare", repository);
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const options = ["--git-dir", repository, "--work-tree", ROOT, ...settings.flatMap((each) => ["-c", each])];
  await run(ROOT, "git", ...options, "add", "--all");
  await run(ROOT, "git", ...options, "commit", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

it("gives the root package the program's dependencies, at the same versions", () => {
  const manifestIn = (...folder) => JSON.parse(readFileSync(join(ROOT, ...folder, "package.json"), "utf8"));
  const needed = Object.keys(manifestIn("apps/cli").dependencies).map((name) => [
    name,
    manifestIn("apps/cli/node_modules", name).version,
  ]);
  expect(manifestIn().dependencies).toEqual(Object.fromEntries(needed));
});

it("installs a turnwise that evaluates from a git URL", { timeout: 600_000 }, async () => {
  const dependencies = { "turnwise-monorepo": await snapshot() };
  await expectWorkingProgram(await install(join(scratch, "project"), { dependencies }));
});
