import { type Corpus, InputError } from "@turnwise/core-types";
import { parseCorpus } from "@turnwise/corpus";
import { demoCorpus } from "@turnwise/demo";
import {
  type Answer,
  Conversation,
  DEFAULT_SEED,
  type Model,
  type Typed,
  train,
  type WatchedCall,
  watchCall,
} from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import { expose } from "comlink";

export interface Progress {
  readonly label: string;
  /** From 0 to 1. */
  readonly share: number;
}

export interface Trained {
  readonly name: string;
  readonly dialogues: number;
  readonly understandsWords: boolean;
  readonly hasCaller: boolean;
  /** What was left out of the corpus or the model, and why. */
  readonly remarks: readonly string[];
}

const MOST_SKIPS_SHOWN = 3;

/** Of the progress bar. */
const READING_SHARE = 0.1;

async function corpusIn(files: readonly File[], onSkip: (message: string) => void): Promise<Corpus> {
  if (files.length === 0) return demoCorpus();
  const read = files.map(async (file) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  }));
  return parseCorpus(await Promise.all(read), { onSkip });
}

/** A model and the visitor's dialogue with it, kept off the page's thread. */
export class Workshop {
  #model!: Model;
  #conversation!: Conversation;

  /** Learns from the files or, given none, from the demo corpus. */
  async train(files: readonly File[], onProgress: (progress: Progress) => void): Promise<Trained> {
    const skips: string[] = [];
    const { name, dialogues, database } = await corpusIn(files, (message) =>
      skips.push(`Skipped ${message}`),
    );
    const model = train(dialogues, {
      database,
      onPart: (part, share) =>
        onProgress({ label: `Learning the ${part}`, share: READING_SHARE + (1 - READING_SHARE) * share }),
    });
    const lacks = Object.entries(model.data.parts).flatMap(([part, stored]) =>
      "lacks" in stored ? `The model has no ${part}: learning one needs ${stored.lacks}.` : [],
    );
    if (!model.has("manager")) throw new InputError(lacks.join(" "));
    this.#model = model;
    const unshown =
      skips.length > MOST_SKIPS_SHOWN ? [`Skipped ${skips.length - MOST_SKIPS_SHOWN} more.`] : [];
    return {
      name,
      dialogues: dialogues.length,
      understandsWords: model.has("recognizer"),
      hasCaller: model.has("caller") && model.has("habits"),
      remarks: [...skips.slice(0, MOST_SKIPS_SHOWN), ...unshown, ...lacks],
    };
  }

  open(index: number): Answer {
    this.#conversation = new Conversation(
      this.#model,
      "playground",
      Random.fromSeed(DEFAULT_SEED).fork(index),
    );
    return this.#conversation.opening;
  }

  say(typed: Typed): Answer {
    return this.#conversation.say(typed);
  }

  hangUp(): void {
    this.#conversation.finish();
  }

  watch(index: number): WatchedCall {
    return watchCall(this.#model, index);
  }
}

expose(new Workshop());
