// Compiles assembly/ into src/generated/kernels.ts: the module's bytes, its functions' types and its enums.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const root = join(import.meta.dirname, "..");
const target = join(root, "src/generated/kernels.ts");

function fingerprint(): string {
  const sources = readdirSync(join(root, "assembly")).map((name) => join(root, "assembly", name));
  const hash = createHash("sha256");
  for (const path of [import.meta.filename, ...sources.sort()]) hash.update(readFileSync(path));
  return hash.digest("hex");
}

async function compile(): Promise<Map<string, string | Uint8Array>> {
  const { main } = await import("assemblyscript/asc");
  const files = new Map<string, string | Uint8Array>();
  // Warning 112 is about vectors that cross to JavaScript; ours only pass between the files in assembly/.
  const flags =
    "-O3 --noAssert --enable simd --runtime stub --use abort= --bindings raw --disableWarning 112";
  const { error } = await main(
    ["assembly/index.ts", "--baseDir", root, "-o", "kernels.wasm", ...flags.split(" ")],
    {
      stderr: process.stderr,
      writeFile: (name, contents) => void files.set(name, contents),
    },
  );
  if (error) throw error;
  return files;
}

function sourceOf(binary: Uint8Array, declarations: string): string {
  const methods = [...declarations.matchAll(/export function (.+)/g)].map((match) => `  ${match[1]}`);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(binary));
  const enums = [...declarations.matchAll(/export enum (\w+)/g)].map(([, name]) => {
    const members = Object.entries(exports)
      .filter(([key]) => key.startsWith(`${name}.`))
      .map(([key, global]) => `${key.split(".")[1]}: ${(global as WebAssembly.Global).value}`);
    return `export const ${name} = { ${members.join(", ")} } as const;`;
  });
  return [
    `export interface Kernels {\n  readonly memory: WebAssembly.Memory;\n${methods.join("\n")}\n}`,
    ...enums,
    `export const KERNEL_BYTES: string = "${Buffer.from(binary).toString("base64")}";\n`,
  ].join("\n");
}

const header = `// Generated from assembly/ (${fingerprint()}). Do not edit.\n`;
if (!(existsSync(target) && readFileSync(target, "utf8").startsWith(header))) {
  const files = await compile();
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(
    target,
    header + sourceOf(files.get("kernels.wasm") as Uint8Array, files.get("kernels.d.ts") as string),
  );
}
