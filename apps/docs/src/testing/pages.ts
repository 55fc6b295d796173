import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../../..");

/** The published libraries' folders, which are also their names after `@turnwise/`. */
export const LIBRARIES = readdirSync(join(ROOT, "packages")).filter((name) =>
  existsSync(join(ROOT, "packages", name, "package.json")),
);

export const READMES = ["apps/cli/README.md", ...LIBRARIES.map((name) => `packages/${name}/README.md`)];

export const MANUAL = readdirSync(join(ROOT, "apps/docs/src"), { recursive: true })
  .filter((path) => path.endsWith(".md"))
  .map((path) => join("apps/docs/src", path));

const FENCE = /^( *)```(\w+)(?: +([\w./-]+))?.*\n([\s\S]*?)^\1```$/gm;

/** A page's fenced blocks. One that opens with `csv calls.csv` has that language and that file. */
export function blocksOf(page) {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(FENCE)].map(({ index, 1: indent, 2: language, 3: file, 4: code }) => ({
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    language,
    file,
    code: code.replace(new RegExp(`^${indent}`, "gm"), ""),
  }));
}
