import type { Random } from "@turnwise/numerics";
import type { Setting, TrainingSet } from "./training-set.ts";

/** A trained part of a model. `toData` gives plain JSON, from which its method rebuilds it bit for bit. */
export interface Storable {
  toData(): unknown;
}

/** One way to learn a part of a model, such as a paper's. */
export interface Method<Part extends Storable> {
  /** What the corpus would need for this method, if it falls short: "user turns with N-best meanings (`heard`)". */
  lacks(set: TrainingSet): string | undefined;
  train(set: TrainingSet, random: Random): Part;
  /** For a part that is made of counts: the part with more dialogues counted in. */
  update?(part: Part, set: TrainingSet, random: Random): Part;
  /** `data` is what `toData` gave; the model file's checksum vouches for it. */
  load(data: unknown, setting: Setting): Part;
}
