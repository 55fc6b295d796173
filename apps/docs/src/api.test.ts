import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { LIBRARIES, ROOT } from "./testing/pages.ts";

const sections = readFileSync(join(import.meta.dirname, "reference/api.md"), "utf8")
  .split(/^## /m)
  .slice(1)
  .map((section) => ({
    entry: /^`@turnwise\/(.+)`/.exec(section)[1],
    firstCells: section.match(/^\| `.*? \|/gm).join(""),
  }));

it("has a section for every library", () => {
  expect(sections.map(({ entry }) => entry)).toEqual(expect.arrayContaining(LIBRARIES));
});

it.each(sections)("lists only what $entry exports", async ({ entry, firstCells }) => {
  const [name, ...subpath] = entry.split("/");
  const { exports } = JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
  const built = await import(join(ROOT, "packages", name, exports[[".", ...subpath].join("/")].default));
  const listed = [...firstCells.matchAll(/`(\w+)[^`]*`/g)].map((match) => match[1]);
  expect(listed.filter((each) => !(each in built))).toEqual([]);
});
