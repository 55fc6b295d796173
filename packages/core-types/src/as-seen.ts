/** Anything but printable ASCII with single spaces, which is nearly every text and needs only a trim. */
const UNUSUAL = /[^ -~]| {2}/;
/** The soft hyphen, zero-width space, direction marks, word joiner and byte order mark. Joiners spell words, so they stay. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;

/** One spelling for texts that look the same, however their spaces and accents were typed. */
export function asSeen(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return text
    .replace(INVISIBLE, "")
    .replace(/\p{Zs}+/gu, " ")
    .normalize()
    .trim();
}
