import { foldValue } from "@turnwise/core-types";
import type { Field } from "../training/fields.ts";

/** Where a field's value goes. `width` pads it with zeros, as minutes are. */
interface Gap {
  readonly field: number;
  readonly width?: number;
}

/** A wording with gaps for the values that it spells out. It suits only turns that share its other values. */
export interface Template {
  readonly pieces: readonly (string | Gap)[];
  readonly fixed: readonly (readonly [field: number, value: string])[];
}

const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]/u;

function isBorder(text: string, at: number): boolean {
  return !(WORD_CHARACTER.test(text[at - 1] ?? "") && WORD_CHARACTER.test(text[at] ?? ""));
}

/** How a text may spell a value: as it is, with a leading zero, or as "28 X" for "28x". */
function spellingsOf(value: string): string[] {
  return [
    ...new Set([value, ...(/^\d$/.test(value) ? [`0${value}`] : []), value.replace(/(\d)(\p{L})/u, "$1 $2")]),
  ];
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly gap: Gap;
}

function findSpan(folded: string, value: string, field: number, taken: readonly Span[]): Span | undefined {
  for (const spelling of value === "" ? [] : spellingsOf(value)) {
    for (let start = folded.indexOf(spelling); start >= 0; start = folded.indexOf(spelling, start + 1)) {
      const end = start + spelling.length;
      const isFree = taken.every((span) => end <= span.start || start >= span.end);
      if (!isFree || !isBorder(folded, start) || !isBorder(folded, end)) continue;
      return { start, end, gap: /^0\d$/.test(spelling) ? { field, width: 2 } : { field } };
    }
  }
  return undefined;
}

/** Cuts the values out of a turn's text, longest first so that "north american" is not taken for "north". */
export function templateOf(text: string, fields: readonly Field[]): Template {
  // Folding must keep every position, which it does not for a letter such as "İ".
  const folded = text.toLowerCase().length === text.length ? text.toLowerCase() : text;
  const valued = fields.flatMap(({ value }, field) =>
    value === null ? [] : [[field, foldValue(value)] as const],
  );
  const spans: Span[] = [];
  const fixed: (readonly [number, string])[] = [];
  for (const [field, value] of valued.sort(([, a], [, b]) => b.length - a.length)) {
    const span = findSpan(folded, value, field, spans);
    if (span === undefined) fixed.push([field, value]);
    else spans.push(span);
  }
  const pieces: (string | Gap)[] = [];
  let at = 0;
  for (const { start, end, gap } of spans.sort((a, b) => a.start - b.start)) {
    pieces.push(text.slice(at, start), gap);
    at = end;
  }
  pieces.push(text.slice(at));
  return { pieces: pieces.filter((piece) => piece !== ""), fixed: fixed.sort(([a], [b]) => a - b) };
}

export function fillTemplate({ pieces }: Template, fields: readonly Field[]): string {
  let text = "";
  for (const piece of pieces) {
    if (typeof piece === "string") text += piece;
    else {
      const value = fields[piece.field]!.value!;
      text += piece.width !== undefined && /^\d+$/.test(value) ? value.padStart(piece.width, "0") : value;
    }
  }
  return text;
}
