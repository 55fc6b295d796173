import { type Act, slotEntries } from "@turnwise/core-types";

/** How Let's Go words the commands and values that it does not say as they are spelt. */
const WORDINGS: ReadonlyMap<string, string> = new Map([
  ["affirm", "yes"],
  ["negate", "no"],
  ["nextbus", "next"],
  ["prevbus", "previous"],
  ["restart", "start over"],
  ["tellchoices", "tell me my choices"],
  ["dont_know", "not sure"],
  ["want-next-bus", "next few buses"],
]);

/** Words that mark the acts whose values are absent, or were already said by an earlier act. */
const CUES: ReadonlyMap<string, RegExp> = new Map([
  ["request", /\b(say|where|which|what|when|tell me)\b/gi],
  ["expl-conf", /\b(do you want|are you)\b/gi],
  ["canthelp", /\b(but|don't)\b/gi],
  ["morebuses", /\bmore buses\b/gi],
  ["schedule", /\bat \d/gi],
]);

function cuesOf(act: Act): RegExp[] {
  const values = slotEntries(act).flatMap(([, value]) => {
    const letters = (WORDINGS.get(value ?? "") ?? value)?.match(/[a-z\d]/gi);
    return letters ? [new RegExp(`\\b${letters.join("\\W?")}\\b`, "gi")] : [];
  });
  const cue = CUES.get(act.type.split(".")[0]!);
  return cue === undefined ? values : [cue, ...values];
}

function findCue(act: Act, transcript: string, from: number): RegExpExecArray | undefined {
  for (const cue of cuesOf(act)) {
    cue.lastIndex = from;
    const match = cue.exec(transcript);
    if (match !== null) return match;
  }
  return undefined;
}

/**
 * Where in a prompt each of its acts begins: at the sentence that holds its cue, or at the cue itself
 * if the act before it shares that sentence. An act with no cue begins where the last cue ended.
 */
export function actOnsets(acts: readonly Act[], transcript: string): number[] {
  const sentenceStarts = [
    0,
    ...[...transcript.matchAll(/[.?!]\s+/g)].map((end) => end.index + end[0].length),
  ];
  let cursor = 0;
  return acts.map((act, index) => {
    // The opening act lies in the opening sentence, though a later one may name its value, as in "say repeat".
    const match = findCue(act, index === 0 ? transcript.slice(0, sentenceStarts[1]) : transcript, cursor);
    if (match === undefined) return cursor;
    const sentence = sentenceStarts.findLast((start) => start <= match.index)!;
    const onset = sentence >= cursor ? sentence : match.index;
    cursor = match.index + match[0].length;
    return onset;
  });
}
