import { InputError } from "@turnwise/core-types";
import { isLayer, loadLayer } from "../adaptation/layers.ts";
import { entryOf } from "../domain/domain.ts";
import type { Method } from "../training/method.ts";
import type { Setting } from "../training/training-set.ts";
import { METHODS, missingPart, type PartName, type Parts } from "./parts.ts";

/** A part as plain JSON. */
export interface TrainedPart {
  readonly method: string;
  readonly data: unknown;
}

/** A part, or what the training corpus would have needed for one. */
export type StoredPart = TrainedPart | { readonly lacks: string };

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

  has(name: PartName): boolean {
    return "method" in (this.data.parts[name] ?? {});
  }

  stored(name: PartName): TrainedPart {
    const stored = this.data.parts[name];
    if (stored !== undefined && "method" in stored) return stored;
    throw new InputError(`the model has ${missingPart(name, stored?.lacks)}`);
  }

  part<Name extends PartName>(name: Name): Parts[Name] {
    if (!this.#loaded.has(name)) this.#loaded.set(name, this.#load(name, this.stored(name)));
    return this.#loaded.get(name) as Parts[Name];
  }

  #load(name: PartName, part: TrainedPart): unknown {
    if (!isLayer(part)) return methodOf(name, part.method).load(part.data, this.data);
    return loadLayer(part, (inner) => this.#load(name, inner) as Parts["manager"], this);
  }
}

const models = new WeakMap<ModelData, Model>();

/** The one model of some data, so that jobs which share the data rebuild its parts once. */
export function modelOf(data: ModelData): Model {
  if (!models.has(data)) models.set(data, new Model(data));
  return models.get(data)!;
}
