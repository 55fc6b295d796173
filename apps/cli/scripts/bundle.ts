// The program is a bundle, since Node starts far sooner on a few files than on many hundreds.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** The licence of the library in this folder, which has to travel with its code. */
function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

const { metafile } = await build({
  entryPoints: { cli: "src/cli.ts", thread: "src/jobs/thread.ts" },
  outdir: "dist",
  bundle: true,
  // A command then loads only the code that it runs.
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20.19",
  conditions: ["turnwise-source"],
  // These load files of their own as they run.
  external: Object.keys(manifest.dependencies),
  // CommonJS libraries ask for Node's modules by `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  metafile: true,
});

const libraries = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  [...new Set(libraries)].sort().map(noticeOf).join("\n\n---\n\n"),
);
