import { FONT_SIZE } from "./theme.ts";

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}MW]/u;

function emsOf(character: string): number {
  if (WIDE.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.72 : 0.58;
}

/** An estimate on the wide side, in pixels: the reader's fonts are unknown, and the bytes must not depend on ours. */
export function textWidth(text: string): number {
  return Math.ceil(FONT_SIZE * [...text].reduce((ems, character) => ems + emsOf(character), 0));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

export function shortened(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text.slice(0, width)];
  while (characters.length > 0 && textWidth(`${characters.join("")}…`) > width) characters.pop();
  return `${characters.join("")}…`;
}

/** Breaks at line ends and, where it must, after a space, a bracket or a mark that joins acts or slots. */
export function wrapped(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of paragraph.split(/(?<=[ &,(])(?![ &)])/)) {
      const last = lines.at(-1)!;
      if (last === "" || textWidth(`${last}${piece}`.trimEnd()) <= width) lines.splice(-1, 1, last + piece);
      else lines.push(piece);
    }
    return lines.map((line) => shortened(line.trim(), width));
  });
}
