import type { Privacy } from "./privacy.ts";

/** Named amounts, as the dialogue models hand them to a learner. */
export class FeatureBag extends Map<string, number> {
  add(name: string, amount = 1): void {
    if (amount !== 0) this.set(name, amount + (this.get(name) ?? 0));
  }

  /** A level from 0 to 1, shared between the two nearest of `steps + 1` marks, so that its effect can bend. */
  addLevel(name: string, level: number, steps: number): void {
    const place = steps * Math.min(1, Math.max(0, level));
    const below = Math.floor(place);
    this.add(`${name} ~${below}`, below + 1 - place);
    if (place > below) this.add(`${name} ~${below + 1}`, place - below);
  }
}

interface Use {
  readonly name: string;
  readonly number: number;
  count: number;
  dialogues: number;
  lastDialogue: number;
}

/** Counts features' uses. Features quote callers' words and values, so every model's vocabulary is chosen here. */
export class FeatureUses {
  readonly #uses = new Map<string, Use>();

  get size(): number {
    return this.#uses.size;
  }

  /** Gives the feature's number, in order of first use. Dialogues must come one after another. */
  count(name: string, dialogue: number): number {
    let use = this.#uses.get(name);
    if (use === undefined) {
      use = { name, number: this.#uses.size, count: 0, dialogues: 0, lastDialogue: -1 };
      this.#uses.set(name, use);
    }
    use.count++;
    if (use.lastDialogue !== dialogue) use.dialogues++;
    use.lastDialogue = dialogue;
    return use.number;
  }

  /** The features that enough dialogues share and that occur `fewestUses` times, up to the `most` used. */
  shared(privacy: Privacy, fewestUses: number, most: number): readonly Use[] {
    const shared = [...this.#uses.values()].filter(
      ({ count, dialogues }) => count >= fewestUses && dialogues >= privacy.fewestDialogues,
    );
    return shared.length > most ? shared.sort((a, b) => b.count - a.count).slice(0, most) : shared;
  }
}
