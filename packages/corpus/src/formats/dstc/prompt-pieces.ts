import * as z from "zod";

const SECONDS_IN_DAY = 86_400;

/** Rough rates, from Let's Go's prompts that played to their end. */
const RECORDED_CHARACTERS_PER_SECOND = 12;
const SYNTHESIZED_CHARACTERS_PER_SECOND = 10;

/** `08/14 21:54:43.246` as seconds since midnight. */
const clock = z.string().transform((stamp) => {
  const [, hours, minutes, seconds] = /(\d+):(\d+):([\d.]+)$/.exec(stamp) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
});

/** One stretch of a Let's Go prompt as it was played: a recording, or text for the synthesizer. */
export const piece = z.object({
  prompt: z.string().default(""),
  output_start_time: clock.nullish(),
  input_start_time: clock.nullish(),
  timeout: z.coerce.number().nullish(),
  events: z.array(z.string()).default([]),
});

export type Piece = z.output<typeof piece>;

/** The `bargein` flag says only that barging in was allowed; the order of events says that it happened. */
export function isBargedInto({ events }: Piece): boolean {
  return events.find((event) => event === "evSpeechStart" || event === "evPromptStop") === "evSpeechStart";
}

/** Between pieces the system listens for a tenth of a second, and after the last one for much longer. */
export function playedToTheEnd(pieces: readonly Piece[]): boolean {
  const last = pieces.at(-1);
  return last?.events.includes("evPromptStop") === true && (last.timeout ?? 1) >= 1;
}

export function secondsPlayed(pieces: readonly Piece[]): number | undefined {
  const seconds =
    (pieces.at(-1)?.input_start_time ?? Number.NaN) - (pieces[0]?.output_start_time ?? Number.NaN);
  return Number.isNaN(seconds) ? undefined : (seconds + SECONDS_IN_DAY) % SECONDS_IN_DAY;
}

/**
 * How far into the transcript the prompt had got when its last piece stopped.
 * Synthesized pieces are found by their words. Recordings have none, and go by their length in time.
 */
export function charactersPlayed(pieces: readonly Piece[], transcript: string): number {
  let found = 0;
  let played = 0;
  for (const [index, each] of pieces.entries()) {
    const seconds = secondsPlayed([each]) ?? 0;
    const words = each.prompt.startsWith("file:") ? "" : each.prompt.replace(/<[^<>]*>/g, "").trim();
    const start = words === "" ? -1 : transcript.indexOf(words, found);
    if (start < 0) {
      played += seconds * RECORDED_CHARACTERS_PER_SECOND;
      continue;
    }
    found = start + words.length;
    const isLast = index === pieces.length - 1;
    played = isLast ? Math.min(found, start + seconds * SYNTHESIZED_CHARACTERS_PER_SECOND) : found;
  }
  return played;
}
