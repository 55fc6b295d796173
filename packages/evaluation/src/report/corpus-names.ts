import type { CorpusSummary, Report } from "./report.ts";

export function isSynthetic({ corpora }: Report): boolean {
  return corpora.some(({ synthetic }) => synthetic);
}

function marked(text: string, synthetic: boolean): string {
  return synthetic && !/synthetic/i.test(text) ? `${text} (synthetic)` : text;
}

export function corpusName({ name, synthetic }: CorpusSummary): string {
  return marked(name, synthetic);
}

export function reportTitle(report: Report): string {
  return marked(report.title, isSynthetic(report));
}

/** A note for a table that travels without its report; empty where every corpus is real. */
export function syntheticNote({ corpora }: Report): string {
  const names = corpora.filter(({ synthetic }) => synthetic).map(({ name }) => name);
  if (names.length === 0) return "";
  if (names.length === corpora.length) return "The dialogues are synthetic.";
  return `The dialogues of ${names.join(" and ")} are synthetic.`;
}
