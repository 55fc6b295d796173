import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Network, parseNetwork } from "@turnwise/bayesnet";
import { type Corpus, InputError } from "@turnwise/core-types";
import { readCorpus } from "@turnwise/corpus/node";

const FOLDER = process.env.TURNWISE_SHARED ?? resolve(import.meta.dirname, "../../../../../shared");
const NETWORK_ENDING = ".bif.gz";
const CORPUS_FILES = { DSTC2: "dstc2_traindev.tar.gz", "Let's Go": "letsgo-2010.tar.gz" } as const;

export type CorpusName = keyof typeof CORPUS_FILES;

function existing(...parts: string[]): string {
  const path = resolve(FOLDER, ...parts);
  if (existsSync(path)) return path;
  throw new InputError(`there is no ${path}: set TURNWISE_SHARED to the folder of corpora and networks`);
}

export function networkNames(): string[] {
  return readdirSync(existing("networks"))
    .filter((file) => file.endsWith(NETWORK_ENDING))
    .map((file) => file.slice(0, -NETWORK_ENDING.length))
    .sort();
}

export function networkNamed(name: string): Network {
  const bytes = gunzipSync(readFileSync(existing("networks", name + NETWORK_ENDING)));
  return parseNetwork(bytes.toString(), `${name}.bif`);
}

const corpora = new Map<CorpusName, Promise<Corpus>>();

export function corpusNamed(name: CorpusName): Promise<Corpus> {
  if (!corpora.has(name)) corpora.set(name, readCorpus(existing("corpora", CORPUS_FILES[name])));
  return corpora.get(name)!;
}
