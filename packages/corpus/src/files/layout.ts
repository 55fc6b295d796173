import { extensionOf, peek, type SourceFile } from "./source-file.ts";

export type Layout = "json" | "sheet";

const LAYOUTS: ReadonlyMap<string, Layout> = new Map([
  ["json", "json"],
  ["jsonl", "json"],
  ["ndjson", "json"],
  ["csv", "sheet"],
  ["tsv", "sheet"],
]);

export function layoutNamed(name: string): Layout | undefined {
  return LAYOUTS.get(extensionOf(name));
}

/** By its extension or, for a pipe or a `.txt`, by its first printable character. Read the file that is returned. */
export async function layoutOf(file: SourceFile): Promise<[Layout, SourceFile]> {
  const named = layoutNamed(file.name);
  if (named !== undefined) return [named, file];
  const [head, whole] = await peek(file);
  const first = String.fromCharCode(head.find((byte) => byte > 0x20 && byte < 0x7f) ?? 0);
  return [first === "{" || first === "[" ? "json" : "sheet", whole];
}
