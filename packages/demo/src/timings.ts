import type { Turn } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { promptFor } from "./bot/prompts.ts";

const SECONDS_PER_CHARACTER = 0.065;
const SECONDS_PER_PAUSE = 0.3;
/** How long the bot waits for a caller who says nothing. */
const SILENCE_SECONDS = 4;

function secondsToSay(phrases: readonly string[]): number {
  return phrases.reduce((sum, { length }) => sum + SECONDS_PER_PAUSE + length * SECONDS_PER_CHARACTER, 0);
}

/** A prompt that is spoken over stops part of the way through the last act begun. */
function promptSeconds({ acts = [] }: Turn, reply: Turn | undefined, random: Random): number {
  const phrases = acts.slice(0, reply?.bargeIn?.afterActs).map(promptFor);
  const unspoken = reply?.bargeIn ? (0.1 + 0.5 * random.float()) * secondsToSay(phrases.slice(-1)) : 0;
  return secondsToSay(phrases) - unspoken;
}

function replySeconds({ text }: Turn, random: Random): number {
  return text === undefined ? SILENCE_SECONDS : secondsToSay([text]) * Math.exp(0.15 * random.normal());
}

/** The turns of a call to the bus bot, each with its `start` and `end`. */
export function timed(turns: readonly Turn[], random: Random): Turn[] {
  const rounded = (seconds: number): number => Math.round(100 * seconds) / 100;
  let end = 0;
  return turns.map((turn, index) => {
    // The bot takes a moment to notice a barge-in, so the two overlap.
    const gap = turn.bargeIn ? -0.2 : 0.3 + 0.7 * random.float();
    const start = index === 0 ? 0 : end + gap;
    end =
      start +
      (turn.speaker === "system"
        ? promptSeconds(turn, turns[index + 1], random)
        : replySeconds(turn, random));
    return { ...turn, start: rounded(start), end: rounded(end) };
  });
}
