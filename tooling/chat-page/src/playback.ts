import type { Answer, Insight, Piece, Typed } from "@turnwise/dialogue";
import { useState } from "preact/hooks";

export interface SystemMessage {
  readonly speaker: "system";
  readonly pieces: readonly Piece[];
  begun: number;
  status: "speaking" | "said" | "interrupted";
}

export type Message =
  | SystemMessage
  | { readonly speaker: "user"; readonly text: string }
  | { readonly speaker: "note"; readonly text: string };

/** A visitor who turns the pace off means it for their later dialogues too. */
let prefersPace = true;

/** One dialogue as it unfolds on the page, with the system's turns played act by act. */
export class Playback {
  readonly messages: Message[] = [];
  readonly #onChange: () => void;
  #insight: Insight | undefined;
  #wake = (): void => {};

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get insight(): Insight | undefined {
    return this.#insight;
  }

  get isPaced(): boolean {
    return prefersPace;
  }

  set isPaced(isPaced: boolean) {
    prefersPace = isPaced;
    if (!isPaced) this.#wake();
    this.#onChange();
  }

  /** What a turn sent now should report of its barge-in, if it is one. */
  get afterActs(): Typed["afterActs"] {
    const last = this.messages.at(-1);
    return last?.speaker === "system" && last.status === "interrupted" ? last.begun : undefined;
  }

  add(message: Message): void {
    this.messages.push(message);
    this.#onChange();
  }

  /** Resolves when the turn has been said or interrupted. A recorded barge-in comes half-way through act `afterActs`. */
  async deliver({ pieces, insight }: Answer, afterActs?: number): Promise<void> {
    const message: SystemMessage = { speaker: "system", pieces, begun: 0, status: "speaking" };
    this.#insight = insight ?? this.#insight;
    if (pieces.length > 0) this.messages.push(message);
    for (const { seconds } of pieces) {
      const isCutHere = ++message.begun === afterActs;
      this.#onChange();
      await this.pause(isCutHere ? seconds / 2 : seconds);
      if (isCutHere) this.interrupt();
      if (message.status === "interrupted") return;
    }
    message.status = "said";
    this.#onChange();
  }

  /** Stops the system, if it is speaking. */
  interrupt(): void {
    const last = this.messages.at(-1);
    if (last?.speaker !== "system" || last.status !== "speaking") return;
    last.status = "interrupted";
    this.#wake();
    this.#onChange();
  }

  pause(seconds: number): Promise<void> {
    if (!prefersPace) return Promise.resolve();
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, 1000 * seconds);
    });
  }
}

/** A playback that lasts as long as its component, and redraws it. */
export function usePlayback(): Playback {
  const [, setChanges] = useState(0);
  const [playback] = useState(() => new Playback(() => setChanges((changes) => changes + 1)));
  return playback;
}
