import { foldValue, shapeOf, slotEntries, type WordHypothesis } from "@turnwise/core-types";
import { nGramsOf, wordsOf } from "../../text/words.ts";
import type { HeardReply, Scored } from "../../tracker/seats.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import type { History } from "./history.ts";

const LEAST_SCORE = 0.02;
const MEANINGS_WITH_VALUES = 3;
const SENTENCES = 3;

/** Each act type and slot, with its score summed over the N-best list, and the values near the top. */
function addMeanings(bag: FeatureBag, meanings: readonly Scored[]): void {
  const support = new Map<string, number>();
  meanings.forEach(({ acts, score }, rank) => {
    if (score < LEAST_SCORE) return;
    const parts = new Set(acts.length === 0 ? [""] : []);
    for (const act of acts) {
      parts.add(act.type);
      for (const [slot, value] of slotEntries(act)) {
        parts.add(`${act.type} ${slot}`);
        if (value !== null && rank < MEANINGS_WITH_VALUES)
          bag.add(`value ${slot}=${foldValue(value)}`, Math.sqrt(score));
      }
    }
    for (const part of parts) support.set(part, score + (support.get(part) ?? 0));
  });
  for (const [part, score] of support) bag.addLevel(`support ${part}`, score, 3);
}

/** The reply just heard, alone and as an answer to the prompt. */
export function addReply(
  bag: FeatureBag,
  reply: HeardReply,
  { prompts, replies, topic, search }: History,
): void {
  const { meanings, listed = meanings, bargeIn } = reply;
  const [firstListed] = listed;
  const [best = 0, second = 0] = meanings.slice(0, 2).map(({ score }) => score);
  const [heard] = replies;
  bag.add(`heard ${heard}`);
  bag.add(`heard ${heard} after ${prompts[0]}`);
  bag.add(`heard ${heard} search ${search}`);
  bag.addLevel("best", best, 5);
  bag.addLevel("margin", best - second, 5);
  bag.add(`meanings ${Math.min(6, meanings.length)}`);
  if (bargeIn !== undefined) bag.add("barge-in");
  addMeanings(bag, meanings);

  // Hand-written systems put thresholds on this score, so it is cut finely.
  const score = firstListed?.score ?? 0;
  const first = shapeOf(firstListed?.acts);
  bag.add(`first ${first}`);
  bag.add(`first ${first} after ${prompts[0]} ${Math.min(2, Math.floor(3 * score))}`);
  bag.add(`heard ${heard} topic ${topic}`, score);
  bag.addLevel(`first ${first}`, score, 5);
  bag.addLevel("first", score, 10);
  bag.addLevel("first finely", score, 30);
  for (const threshold of [0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9])
    if (score >= threshold) bag.add(`first over ${threshold}`, 0.7);
  if (first !== heard) bag.add("first is not best");
}

/** The N-best words, which hold what the meanings missed. */
export function addWords(bag: FeatureBag, words: readonly WordHypothesis[]): void {
  bag.add(`sentences ${Math.min(10, words.length)}`);
  if (words.length > 0) bag.addLevel("best sentence", words[0]!.score, 5);
  words.slice(0, SENTENCES).forEach(({ text, score }, rank) => {
    for (const gram of nGramsOf(wordsOf(text), rank === 0 ? 2 : 1)) {
      const name = `words ${gram}`;
      if (!bag.has(name)) bag.add(name, rank === 0 ? 0.5 : 0.5 * score ** 0.3);
    }
  });
}
