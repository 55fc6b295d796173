// The chat page's package is private, so its built files go into the program as a module.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const FILES = [
  ["/", "index.html", "text/html"],
  ["/page.js", "page.js", "text/javascript"],
  ["/page.css", "page.css", "text/css"],
];

const files = FILES.map(([path, name, type]) => ({
  path,
  type: `${type}; charset=utf-8`,
  body: readFileSync(new URL(import.meta.resolve(`@turnwise/chat-page/dist/${name}`)), "utf8"),
}));

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("page-files.ts", folder), `export const PAGE_FILES = ${JSON.stringify(files)};\n`);
