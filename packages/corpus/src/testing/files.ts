import type { Corpus } from "@turnwise/core-types";
import type { CorpusOptions } from "../dialogue-finder.ts";
import type { NamedBytes } from "../files/named-bytes.ts";
import { parseCorpus } from "../parse.ts";

/** Text is written as it is, and anything else as JSON. */
export function file(name: string, content: unknown): NamedBytes {
  return {
    name,
    bytes: new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content)),
  };
}

export async function read(
  files: NamedBytes | NamedBytes[],
  options: CorpusOptions = {},
): Promise<Corpus & { skipped: string[] }> {
  const skipped: string[] = [];
  const corpus = await parseCorpus([files].flat(), {
    ...options,
    onSkip: (message) => skipped.push(message),
  });
  return { ...corpus, skipped };
}
