export const UNSPACED_SCRIPT: RegExp =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}\p{M}]+)*|[?¿!]/gu;

let segmenter: Intl.Segmenter | undefined;

/** Lower-case words, with question and exclamation marks, which tell acts apart. */
export function wordsOf(text: string): string[] {
  const words = text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
  if (!UNSPACED_SCRIPT.test(text)) return words;
  // The segmenter is many times slower than the pattern, so only scripts without spaces pay for it.
  segmenter ??= new Intl.Segmenter("en", { granularity: "word" });
  return words.flatMap((word) => Array.from(segmenter!.segment(word), ({ segment }) => segment));
}

/** Every run of one to `longest` items, joined by spaces. */
export function nGramsOf(items: readonly string[], longest: number): string[] {
  const grams: string[] = [];
  for (let start = 0; start < items.length; start++) {
    let gram = items[start]!;
    grams.push(gram);
    for (let end = start + 1; end < Math.min(items.length, start + longest); end++) {
      gram = `${gram} ${items[end]}`;
      grams.push(gram);
    }
  }
  return grams;
}
