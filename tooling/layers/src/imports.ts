import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { Import } from "./layers.ts";

// A pattern, where a bundler would drop the type-only imports that also tie packages together.
const SPECIFIER = /(?:^(?:import|export)\s[^;"]*?\bfrom\s*|^import\s*|\bimport\(\s*)"([^"]+)"/gm;

export function specifiersIn(source: string): string[] {
  return [...source.matchAll(SPECIFIER)].map((match) => match[1]!);
}

/** Every import in a package's source, tests aside. */
export function importsOf(packageFolder: string): Import[] {
  const { name: packageName } = JSON.parse(readFileSync(join(packageFolder, "package.json"), "utf8"));
  return readdirSync(join(packageFolder, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path.replaceAll(sep, "/")}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.endsWith(".test.ts") && !file.includes("/testing/"))
    .flatMap((file) =>
      specifiersIn(readFileSync(join(packageFolder, file), "utf8")).map((specifier) => ({
        packageName,
        file,
        specifier,
      })),
    );
}
