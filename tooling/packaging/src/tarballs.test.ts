import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { expect, it } from "vitest";
import { expectWorkingProgram } from "./testing/evaluation.ts";
import { install, ROOT, run, scratchFolder } from "./testing/shell.ts";

const TSC = join(import.meta.dirname, "../node_modules/.bin/tsc");

const scratch = scratchFolder();
const published = ["--filter", "turnwise", "--filter", "./packages/*"];
const tarballs = JSON.parse(
  await run(
    ROOT,
    "pnpm",
    ...published,
    "--config.ignore-scripts=true",
    "pack",
    "--json",
    "--pack-destination",
    scratch,
  ),
);

/** A project that depends on one package. Those that it needs come from their tarballs too, and no others come. */
function projectWith(name) {
  const { [name]: own, ...overrides } = Object.fromEntries(
    tarballs.map((tarball) => [tarball.name, `file:${tarball.filename}`]),
  );
  return install(join(scratch, name.replace("@turnwise/", "")), { dependencies: { [name]: own }, overrides });
}

async function pathsIn(name) {
  const listing = await run(
    scratch,
    "tar",
    "-tzf",
    tarballs.find((tarball) => tarball.name === name).filename,
  );
  return listing.replace(/^package\//gm, "").split("\n");
}

it.each(tarballs)("$name passes publint", async ({ filename }) => {
  const tarball = new Uint8Array(readFileSync(filename)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

it.each(tarballs)("$name has a README and a licence, and no tests", async ({ name }) => {
  const paths = await pathsIn(name);
  expect(paths).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
  expect(paths.filter((path) => /\.test\.|\btesting\//.test(path))).toEqual([]);
});

it("packs generated files, which git ignores", async () => {
  expect(await pathsIn("@turnwise/numerics")).toEqual(
    expect.arrayContaining(["src/generated/kernels.ts", "dist/generated/kernels.js"]),
  );
  expect(await pathsIn("turnwise")).toContain("dist/THIRD-PARTY-NOTICES.txt");
});

it.each([
  ["bayesnet", "0.4286"],
  ["maxent", "wet"],
  ["mlp", "wet"],
  ["ipr-graph", "inform(from)"],
])("%s type-checks and runs with only its own dependencies", async (learner, answer) => {
  const project = await projectWith(`@turnwise/${learner}`);
  expect(readdirSync(join(project, "node_modules/@turnwise")).sort()).toEqual(
    [learner, "core-types", "numerics"].sort(),
  );
  copyFileSync(join(import.meta.dirname, `testing/consumers/${learner}.ts`), join(project, "main.ts"));
  await run(project, TSC, "--strict", "--module", "nodenext", "--target", "es2023", "main.ts");
  expect(await run(project, process.execPath, "main.js")).toBe(`${answer}\n`);
});

it("installs a turnwise that evaluates", async () => {
  await expectWorkingProgram(await projectWith("turnwise"));
});
