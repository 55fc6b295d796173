import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, it } from "vitest";
import { importsOf, specifiersIn } from "./imports.ts";
import { violationOf } from "./layers.ts";

const root = resolve(import.meta.dirname, "../../..");

it("finds no import against the layers", () => {
  const imports = ["packages", "apps"].flatMap((group) =>
    readdirSync(resolve(root, group))
      .map((name) => resolve(root, group, name))
      .filter((folder) => existsSync(resolve(folder, "package.json")))
      .flatMap(importsOf),
  );
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.map((found) => ({ ...found, why: violationOf(found) })).filter(({ why }) => why)).toEqual(
    [],
  );
});

it.each([
  ["@turnwise/dialogue", "not in a layer below"],
  ["@turnwise/maxent", "not in a layer below"],
  ["@turnwise/test-kit", "not in a layer below"],
  ["../../dialogue/src/index.ts", "leaves the package"],
  ["node:fs", "runs in a browser"],
  ["./node/index.ts", "runs in a browser"],
])("refuses %s in a learner", (specifier, why) => {
  expect(violationOf({ packageName: "@turnwise/mlp", file: "src/fit.ts", specifier })).toContain(why);
});

it("sees type-only, re-exported, bare and dynamic imports", () => {
  const source = 'import type {\n  A,\n} from "a";\nexport * from "b";\nimport "c";\nawait import("d");';
  expect(specifiersIn(source)).toEqual(["a", "b", "c", "d"]);
});
