import { wordsOf } from "../../text/words.ts";
import type { Prompt } from "../../tracker/seats.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { bucket, situationFeatures } from "../situation/features.ts";
import type { Exchange } from "../situation/memory.ts";
import type { Situation } from "../situation/situation.ts";

function addPromptFeatures(
  bag: FeatureBag,
  { acts, text = "" }: Prompt,
  commandSlot: string | undefined,
): void {
  for (const { type, slots } of acts) {
    for (const slot in slots) bag.set(`act ${type} ${slot} ${slot === commandSlot ? slots[slot] : ""}`, 1);
  }
  bag.add(`acts ${bucket(acts.length)}`);
  const words = wordsOf(text);
  const distinct = new Set(words);
  for (const word of distinct) bag.add(`prompt word ${word}`, Math.min(1, 2 / Math.sqrt(distinct.size)));
  bag.add(`prompt length ${bucket(words.length)}`);
}

/** How this caller talks: wordy callers stray from the grammar, and a noisy room stays noisy. */
function addMannerFeatures(bag: FeatureBag, exchanges: readonly Exchange[]): void {
  const lengths: number[] = [];
  exchanges.forEach(({ kind, reply }, ago) => {
    bag.add(`lately ${kind}`, 0.7 ** ago / 2);
    if (reply.bargeIn) bag.add(`lately barged ${kind}`, 0.8 ** ago / 2);
    const words = wordsOf(reply.text ?? "");
    for (const word of words) bag.set(`word ${word}`, 0.3);
    if (reply.text) lengths.push(Math.log1p(words.length));
  });
  if (lengths.length === 0) return;
  const wordiness = lengths.reduce((sum, length) => sum + length) / lengths.length;
  bag.add("wordiness", wordiness - 1);
  bag.add(`wordiness ${Math.round(3 * wordiness)}`);
}

/** What a forecast may use besides: the whole of the prompt, and words, which a simulation only makes up. */
export function forecastFeatures(situation: Situation): FeatureBag {
  const { state, memory } = situation;
  const bag = new FeatureBag(situationFeatures(situation));
  if (state.turn?.speaker === "system") addPromptFeatures(bag, state.turn, state.domain.commandSlot);
  addMannerFeatures(bag, memory.exchanges);
  addPrecedentFeatures(bag, situation);
  return bag;
}

/** What this caller did at earlier prompts like this one. */
function addPrecedentFeatures(bag: FeatureBag, { memory, prompt }: Situation): void {
  const verdicts = prompt.roles.filter((role) => role === "result" || role === "no-result");
  const precedents = memory.exchanges.filter(
    (earlier) =>
      earlier.prompt.gist === prompt.gist || verdicts.some((role) => earlier.prompt.roles.includes(role)),
  );
  const barged = precedents.filter(({ reply }) => reply.bargeIn !== undefined).length;
  const waited = precedents.length - barged;
  const [latest] = precedents;
  if (latest !== undefined) bag.add(`precedent ${latest.kind} ${latest.reply.bargeIn !== undefined}`);
  for (const [ago, { kind }] of precedents.entries()) bag.add(`precedents ${kind}`, 0.75 ** ago / 2);
  bag.add(`precedents barged ${Math.min(3, barged)} waited ${Math.min(3, waited)}`);
  bag.add("precedents barged", (barged - waited) / (precedents.length + 1));
}
