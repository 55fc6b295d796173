import { type Act, type BargeIn, type Hypothesis, slotEntries, type Turn } from "@turnwise/core-types";
import * as z from "zod";
import { entriesOf, foldName, present } from "../../json/fields.ts";
import { probability, roundedSeconds } from "../amounts.ts";
import { actOnsets } from "./act-onsets.ts";
import { actsFromLog, type Challenge, liveInput, loggedActs } from "./dstc-log.ts";
import {
  charactersPlayed,
  isBargedInto,
  type Piece,
  piece,
  playedToTheEnd,
  secondsPlayed,
} from "./prompt-pieces.ts";

/** Each of the challenge's systems logs its own things here, so any other shape counts as nothing. */
function systemSpecific<Item>(key: string, item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .object({ [key]: z.array(item) })
    .transform((details) => details[key]!)
    .catch([]);
}

const logTurn = z.object({
  output: z.object({
    "start-time": z.number().nullish(),
    transcript: z.string().nullish(),
    "dialog-acts": loggedActs.nullish(),
  }),
  input: z.object({ "audio-file": z.string().nullish(), live: liveInput.nullish() }).nullish(),
  "system-specific": systemSpecific("sys_action_details", piece),
});

const labelTurn = z.object({
  transcription: z.string().nullish(),
  "transcription-status": z.string().nullish(),
  "slu-labels": z.array(z.object({ slots: entriesOf(z.unknown()), label: z.boolean().nullish() })).catch([]),
  "system-specific": systemSpecific("act-labels", z.object({ label: z.boolean().nullish() })),
});

const log = z.object({ "session-id": z.string(), turns: z.array(logTurn) });
const labels = z.object({ turns: z.array(labelTurn) });

type LogTurn = z.output<typeof logTurn>;
type LabelTurn = z.output<typeof labelTurn>;

function systemTurn({ output, "system-specific": pieces }: LogTurn, endIsKnown: boolean): Turn {
  const start = output["start-time"] ?? undefined;
  const seconds = endIsKnown ? secondsPlayed(pieces) : undefined;
  return present({
    speaker: "system" as const,
    text: output.transcript,
    start,
    end: start === undefined || seconds === undefined ? undefined : roundedSeconds(start + seconds),
    acts: output["dialog-acts"] && actsFromLog(output["dialog-acts"]),
  });
}

function placeBargeIn({ acts = [], text = "" }: Turn, pieces: readonly Piece[]): BargeIn {
  const played = charactersPlayed(pieces.slice(0, pieces.findIndex(isBargedInto) + 1), text);
  return { afterActs: actOnsets(acts, text).filter((onset) => onset <= played).length };
}

/** The verdicts on hypotheses are the only gold: with none correct, speech is unknown and noise means nothing. */
function meantActs(heard: readonly Hypothesis[], label: LabelTurn): readonly Act[] | undefined {
  const [best] = heard.filter(({ correct }) => correct).sort((a, b) => b.score - a.score);
  return best?.acts ?? (label["transcription-status"] === "transcribed" ? undefined : []);
}

/** For sets with no verdict on whole hypotheses: one is correct if each slot value in it is labelled so. */
function verdictBySlots(acts: readonly Act[], label: LabelTurn): boolean | undefined {
  const entries = acts.flatMap(slotEntries);
  if (entries.length === 0) return undefined;
  const right = label["slu-labels"].flatMap((group) => (group.label ? group.slots : []));
  return entries.every(([slot, value]) =>
    right.some((each) => foldName(each[0]) === slot && String(each[1]) === value),
  );
}

function speech(live: z.output<typeof liveInput> | null | undefined, label?: LabelTurn): Partial<Turn> {
  const heard = (live?.["slu-hyps"] ?? []).map((hypothesis, index) => {
    const acts = actsFromLog(hypothesis["slu-hyp"]);
    const verdicts = label?.["system-specific"] ?? [];
    const correct = verdicts.length > 0 ? verdicts[index]?.label : label && verdictBySlots(acts, label);
    return present({ acts, score: probability(hypothesis.score), correct });
  });
  return {
    text: label?.["transcription-status"] === "transcribed" ? (label.transcription ?? undefined) : undefined,
    acts: label && meantActs(heard, label),
    asr: live?.["asr-hyps"].map(({ "asr-hyp": text, score }) => ({ text, score: probability(score) })),
    heard,
  };
}

function exchange(turn: LogTurn, label: LabelTurn | undefined, isLast: boolean): Turn[] {
  const pieces = turn["system-specific"];
  const spoke = typeof turn.input?.["audio-file"] === "string";
  const hungUp = isLast && !spoke;
  const bargedIn = !hungUp && pieces.some(isBargedInto);
  // A prompt cut short by anything but a barge-in gets no end, or it would pass for a whole one.
  const system = systemTurn(turn, bargedIn || (playedToTheEnd(pieces) && !pieces.some(isBargedInto)));
  if (hungUp) return [system];

  const pressedKey = pieces.some(({ events }) => events.includes("evDtmfInput"));
  const user = present({
    speaker: "user" as const,
    ...(bargedIn && { start: system.end, bargeIn: placeBargeIn(system, pieces) }),
    ...(spoke ? speech(turn.input?.live, label) : { acts: pressedKey ? undefined : [] }),
  });
  return [system, user];
}

/** The first Dialog State Tracking Challenge, whose calls are Let's Go's. */
export const dstc1: Challenge<z.output<typeof log>, z.output<typeof labels>> = {
  log,
  labels,
  dialogue: ({ "session-id": id, turns }, labelled) => ({
    id,
    turns: turns.flatMap((turn, index) => exchange(turn, labelled?.turns[index], index === turns.length - 1)),
  }),
};
