import { type Act, atPlace, formatActs, InputError, type Turn } from "@turnwise/core-types";
import { present } from "../../json/fields.ts";
import { parseSheet, type Sheet } from "../../tables/sheet.ts";
import { roundedSeconds } from "../amounts.ts";
import type { Found } from "../format.ts";
import { type ColumnIndices, checkColumns, findColumns, type TurnTableOptions } from "./columns.ts";
import { type Segment, segmentsOf } from "./segments.ts";
import { checkOpening, secondsInto, type Time } from "./time-cell.ts";

/** Exports often run newest first. A time of day alone cannot order rows, since a dialogue may pass midnight. */
function inOrder(segments: Segment[]): Segment[] {
  if (segments.every(({ start }) => start !== undefined && start.since !== "midnight")) {
    return segments.sort((a, b) => a.start!.seconds - b.start!.seconds || (a.turn ?? 0) - (b.turn ?? 0));
  }
  return segments.every(({ turn }) => turn !== undefined)
    ? segments.sort((a, b) => a.turn! - b.turn!)
    : segments;
}

function runsBySpeaker(segments: readonly Segment[]): Segment[][] {
  const runs: Segment[][] = [];
  for (const segment of segments) {
    if (runs.at(-1)?.[0]?.speaker === segment.speaker) runs.at(-1)!.push(segment);
    else runs.push([segment]);
  }
  return runs;
}

/** Each act once, since the segments of one question all carry its label. */
function joinedActs(lists: readonly (readonly Act[] | undefined)[]): Act[] | undefined {
  const acts = new Map(lists.flatMap((list) => list ?? []).map((act) => [formatActs([act]), act]));
  return acts.size > 0 ? [...acts.values()] : undefined;
}

function turnOf(run: readonly Segment[], opening: Time | undefined, indices: ColumnIndices): Turn {
  const { speaker, start } = run[0]!;
  const { end } = run.at(-1)!;
  const text = run.flatMap((segment) => segment.text || []).join(" ");
  const labelled = joinedActs(run.map((segment) => segment.acts));
  const logged = joinedActs(run.map((segment) => segment.heard));
  // With no column for what was heard, a confidence shows that the acts themselves are the recognizer's.
  const recognized = indices.heard === undefined ? labelled : logged;
  const confidences = run.flatMap((segment) => segment.confidence ?? []);
  const wasHeard =
    speaker === "user" && recognized !== undefined && (logged !== undefined || confidences.length > 0);
  const isSilent = indices.text !== undefined && text === "";
  return present({
    speaker,
    text: text || undefined,
    start: start && roundedSeconds(secondsInto(start, opening!)),
    end: end && roundedSeconds(secondsInto(end, opening!)),
    subtask: run.find((segment) => segment.subtask)?.subtask,
    acts: (indices.acts === undefined ? logged : labelled) ?? (isSilent ? [] : undefined),
    heard: wasHeard
      ? [{ acts: recognized, score: confidences.reduce((a, b) => Math.min(a, b), 1) }]
      : undefined,
  });
}

export function parseTurnSheet(text: string, name: string, options: TurnTableOptions): Sheet {
  return parseSheet(text, name, (cells) => isTurnHeader(cells, options));
}

export function isTurnHeader(cells: readonly string[], options: TurnTableOptions): boolean {
  const indices = findColumns(cells, options);
  return indices.speaker !== undefined && Object.keys(indices).length > 1;
}

/** The dialogues of a table with a row for each turn or segment, in order of their first rows. */
export function* turnTableDialogues(sheet: Sheet, name: string, options: TurnTableOptions): Generator<Found> {
  const indices = atPlace(name, () => checkColumns(sheet.header, options));
  const dialogues = new Map<string, Segment[]>();
  for (const segment of segmentsOf(sheet, name, indices, options)) {
    const segments = dialogues.get(segment.dialogue) ?? [];
    dialogues.set(segment.dialogue, segments);
    segments.push(segment);
  }
  const idHeader = sheet.header[indices.dialogue!]!;
  if (
    /^id$/i.test(idHeader) &&
    !options.columns?.dialogue &&
    dialogues.size > 1 &&
    dialogues.size === sheet.rows.length
  ) {
    throw new InputError(
      `${name}: column ${idHeader} numbers the rows, not the dialogues. Name theirs with --column dialogue=HEADER`,
    );
  }
  const hasOneReading = indices.acts === undefined || indices.heard === undefined;
  for (const [id, rows] of dialogues) {
    const { place, part } = rows[0]!;
    const segments = inOrder(rows);
    const [opening] = segments.flatMap(({ start, end }) => start ?? end ?? []);
    atPlace(place, () => checkOpening(opening));
    const turns = runsBySpeaker(segments).map((run) => turnOf(run, opening, indices));
    const selfLabelled = (hasOneReading && turns.some(({ heard }) => heard)) || undefined;
    yield { dialogue: present({ id, selfLabelled, turns }), place, part };
  }
}
