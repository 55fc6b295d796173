import { readFile } from "node:fs/promises";
import { InputError } from "@turnwise/core-types";
import { decodeModel, type Model } from "@turnwise/dialogue";
import { phoneBot, type TestOptions } from "./calls/phone-bot.ts";
import { Tally, type TestResult } from "./report/result.ts";
import { percent, summaryOf } from "./report/summary.ts";

export interface TestBotOptions extends TestOptions {
  /** From 0 to 1. Below this share of successes, `testBot` throws an error that holds the summary. */
  readonly minSuccess?: number;
}

/** Says how the run fell short, if it did. */
export function shortfallOf({ success }: TestResult, minSuccess: number): string | undefined {
  if (success.value >= minSuccess) return undefined;
  return `${percent(success.value)} of calls succeeded, and at least ${percent(minSuccess)} must`;
}

/**
 * Has a model's caller phone a bot. `model` may be the path of a model file.
 *
 *     it("serves its callers", () => testBot("calls.model", { bot: httpBot(url), minSuccess: 0.9 }));
 */
export async function testBot(model: Model | string, options: TestBotOptions): Promise<TestResult> {
  const { minSuccess = 0 } = options;
  if (!(minSuccess >= 0 && minSuccess <= 1)) {
    throw new InputError(`minSuccess: expected a share from 0 to 1, got ${minSuccess}`);
  }
  const loaded = typeof model === "string" ? await decodeModel(await readFile(model), model) : model;
  const tally = new Tally((call) => `add { call: ${call} } to the options of testBot`);
  for await (const call of phoneBot(loaded, options)) tally.add(call);
  const result = tally.result();
  const shortfall = shortfallOf(result, minSuccess);
  if (shortfall !== undefined) throw new Error(`${shortfall}\n\n${summaryOf(result)}`);
  return result;
}
