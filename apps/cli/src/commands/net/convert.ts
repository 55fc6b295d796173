import { writerFor } from "@turnwise/bayesnet";
import { checkOutput, writeOutput } from "../../io/output.ts";
import type { NetOptions } from "./command.ts";
import { loadNetwork } from "./load-network.ts";

export async function run(from: string, to: string, options: NetOptions): Promise<void> {
  const format = writerFor(to);
  await checkOutput(to, [from]);
  await writeOutput(to, [format(await loadNetwork(from, options))]);
}
