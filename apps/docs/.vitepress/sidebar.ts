import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import type { DefaultTheme } from "vitepress";

/** Folders and pages that come first, in this order. The rest follow by name, so no page is ever left out. */
const FIRST = ["index.md", "quick-start.md", "playground.md", "guides", "reference", "papers"];

function inOrder(a: string, b: string): number {
  const rank = (path: string): number => (FIRST.includes(path) ? FIRST.indexOf(path) : FIRST.length);
  return rank(a) - rank(b) || a.localeCompare(b, "en");
}

/** A page's front-matter `title`, else its first heading, else its path. */
function titleOf(source: string, page: string): string {
  const title = /^(?:title:|#) +(.+)$/m.exec(readFileSync(join(source, page), "utf8"))?.[1];
  return title?.replaceAll("`", "") ?? page;
}

/** Every page under `source`, with a group for each folder. */
export function sidebarOf(source: string): DefaultTheme.SidebarItem[] {
  const pages = readdirSync(source, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => path.endsWith(".md"))
    .sort(inOrder);
  const folders = [...new Set(pages.map(posix.dirname))].filter((folder) => folder !== ".").sort(inOrder);
  return [".", ...folders].map((folder) => ({
    text: folder === "." ? undefined : folder[0]!.toUpperCase() + folder.slice(1),
    items: pages
      .filter((page) => posix.dirname(page) === folder)
      .map((page) => ({ text: titleOf(source, page), link: `/${page.replace(/(index)?\.md$/, "")}` })),
  }));
}
