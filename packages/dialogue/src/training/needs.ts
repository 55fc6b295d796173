import type { Dialogue, Speaker, Turn } from "@turnwise/core-types";

export function someTurn(
  dialogues: readonly Dialogue[],
  speaker: Speaker,
  test: (turn: Turn) => boolean,
): boolean {
  return dialogues.some(({ turns }) => turns.some((turn) => turn.speaker === speaker && test(turn)));
}

/** Says what is missing where one side has no acts to learn from. */
export function lacksActs(dialogues: readonly Dialogue[], speaker: Speaker): string | undefined {
  return someTurn(dialogues, speaker, ({ acts = [] }) => acts.length > 0)
    ? undefined
    : `${speaker} turns with \`acts\``;
}
