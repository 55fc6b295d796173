// Blocks in sh, js and ts are run, and one with a file name is written to that file. Any other is only shown:
// `console` is for commands that need outside data or never end.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { blocksOf, MANUAL, READMES } from "./testing/pages.ts";
import { follow, furnish, isRun } from "./testing/scratch.ts";

const store = mkdtempSync(join(tmpdir(), "turnwise-examples-"));
beforeAll(() => furnish(store));
afterAll(() => rmSync(store, { recursive: true, force: true }));

it.each(READMES)("%s has an example that works", async (page) => {
  expect(blocksOf(page).filter(isRun)).not.toEqual([]);
  await follow(blocksOf(page), store);
});

it.each(MANUAL.filter((page) => blocksOf(page).some(isRun)))("the examples of %s work", (page) =>
  follow(blocksOf(page), store),
);

it.each([
  ["sh", "turnwise inspect absent.csv\ntrue", "absent.csv"],
  ["ts", 'import { absent } from "@turnwise/core-types";\nconst used: unknown = absent;', "absent"],
])("a faulty %s example fails", async (language, code, cause) => {
  await expect(follow([{ place: "page.md:1", language, code }], store)).rejects.toThrow(cause);
});
