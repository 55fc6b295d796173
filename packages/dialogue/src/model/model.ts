import { InputError } from "@turnwise/core-types";
import { entryOf } from "../domain/domain.ts";
import type { Method } from "../training/method.ts";
import type { Setting } from "../training/training-set.ts";
import { METHODS, type PartName, type Parts } from "./parts.ts";

/** A trained part as plain JSON, or what the training corpus would have needed for one. */
export type StoredPart = { readonly method: string; readonly data: unknown } | { readonly lacks: string };

/** A model as plain JSON: what its file holds, and what passes between threads. */
export interface ModelData extends Setting {
  /** It learned from synthetic dialogues. */
  readonly synthetic?: boolean;
  readonly parts: Readonly<Partial<Record<PartName, StoredPart>>>;
}

export function methodOf<Name extends PartName>(name: Name, method: string): Method<Parts[Name]> {
  const found = entryOf<Method<Parts[Name]>>(METHODS[name], method);
  if (found !== undefined) return found;
  throw new InputError(
    `the ${name} must be one of ${Object.keys(METHODS[name]).join(", ")}; got "${method}"`,
  );
}

/** A recognizer, a caller and a manager, and what it takes to make them talk. Parts are rebuilt on first use. */
export class Model {
  readonly data: ModelData;
  readonly #loaded = new Map<PartName, unknown>();

  constructor(data: ModelData) {
    this.data = data;
  }

  /** How a part was learned, if the model has it. */
  methodOf(name: PartName): string | undefined {
    const stored = this.data.parts[name];
    return stored !== undefined && "method" in stored ? stored.method : undefined;
  }

  has(name: PartName): boolean {
    return this.methodOf(name) !== undefined;
  }

  part<Name extends PartName>(name: Name): Parts[Name] {
    const stored = this.data.parts[name];
    if (stored === undefined || "lacks" in stored) {
      const cause = stored === undefined ? "" : `: learning one needs ${stored.lacks}`;
      throw new InputError(`the model has no ${name}${cause}`);
    }
    if (!this.#loaded.has(name))
      this.#loaded.set(name, methodOf(name, stored.method).load(stored.data, this.data));
    return this.#loaded.get(name) as Parts[Name];
  }
}

const models = new WeakMap<ModelData, Model>();

/** The one model of some data, so that jobs which share the data rebuild its parts once. */
export function modelOf(data: ModelData): Model {
  if (!models.has(data)) models.set(data, new Model(data));
  return models.get(data)!;
}
