import { type Network, parseNetwork } from "@turnwise/bayesnet";
import { readText } from "@turnwise/corpus/node";
import type { NetOptions } from "./command.ts";

export async function loadNetwork(path: string, { encoding }: NetOptions): Promise<Network> {
  return parseNetwork(await readText(path, { encoding }), path);
}
