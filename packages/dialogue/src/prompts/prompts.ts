import type { Act } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import type { Domain } from "../domain/domain.ts";
import { defaultRecognizer } from "../recognizers/default/default-recognizer.ts";
import type { Recognizer } from "../recognizers/recognizer.ts";
import { systemStart, track } from "../tracker/state.ts";
import type { Method, Storable } from "../training/method.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { Gazetteer, type GazetteerData, learnGazetteer } from "./gazetteer.ts";
import { Grounding } from "./grounding.ts";
import { phraseOf, swappedSample, wordedPrompts, wordingKey } from "./samples.ts";
import { learnUsage, type UsageData } from "./usage.ts";

const SENTENCE_BREAK = /(?<=[.?!])\s+|(?<=[。？！])|\n/u;
const MOST_SENTENCES = 20;

interface PromptsData {
  readonly recognizer: unknown;
  readonly gazetteer: GazetteerData;
  readonly usage: UsageData;
  /** The keys of the wordings that enough dialogues share. */
  readonly wordings: readonly string[];
}

function asTyped({ domain, database }: Setting): Setting {
  return { domain, database, hearing: { asr: false, heard: false } };
}

/**
 * Tells what a system's words mean, for a bot that answers in text alone. It reads without the dialogue so far,
 * so that it never hears the answer that was due in place of the one that was given.
 */
export class Prompts implements Storable {
  readonly #data: PromptsData;
  readonly #domain: Domain;
  readonly #recognizer: Recognizer;
  readonly #grounding: Grounding;
  readonly #wordings: ReadonlySet<string>;

  constructor(data: PromptsData, setting: Setting) {
    this.#data = data;
    this.#domain = setting.domain;
    this.#recognizer = defaultRecognizer.load(data.recognizer, asTyped(setting));
    this.#grounding = new Grounding(data.usage, new Gazetteer(data.gazetteer, setting), setting);
    this.#wordings = new Set(data.wordings);
  }

  /** A wording from the logs is read whole, and any other a sentence at a time. */
  read(text: string): readonly Act[] {
    const whole = this.#recognized(text);
    if (this.#wordings.has(wordingKey(text, whole))) return this.#grounding.spoken(text, whole);
    const sentences = text.split(SENTENCE_BREAK).filter((sentence) => phraseOf(sentence) !== "");
    const acts: Act[] = [];
    for (const sentence of sentences.slice(0, MOST_SENTENCES)) {
      const guess = sentences.length === 1 ? whole : this.#recognized(sentence);
      const isLogged = this.#wordings.has(wordingKey(sentence, guess));
      acts.push(
        ...(isLogged
          ? this.#grounding.spoken(sentence, guess)
          : this.#grounding.reread(sentence, guess, acts)),
      );
    }
    return acts;
  }

  toData(): PromptsData {
    return this.#data;
  }

  #recognized(text: string): readonly Act[] {
    const state = track(systemStart(this.#domain), {
      speaker: "user",
      meanings: [],
      words: [{ text, score: 1 }],
    });
    return this.#recognizer.recognize(state)[0]!.acts;
  }
}

function train(set: TrainingSet, random: Random): Prompts {
  const { dialogues, privacy } = set;
  const sample = swappedSample(dialogues, random.fork("sample"));
  const recognizer = defaultRecognizer.train({ ...asTyped(set), dialogues: sample, privacy }, random);
  const turns = dialogues.map(wordedPrompts);
  const wordings = privacy.shared(turns.map((own) => own.map(({ text, acts }) => wordingKey(text, acts))));
  const data: PromptsData = {
    recognizer: recognizer.toData(),
    gazetteer: learnGazetteer(turns.flat(), set),
    usage: learnUsage(turns, set),
    wordings: [...wordings],
  };
  return new Prompts(data, set);
}

export const learnedPrompts: Method<Prompts> = {
  lacks: ({ dialogues }) =>
    dialogues.some((dialogue) => wordedPrompts(dialogue).length > 0)
      ? undefined
      : "system turns with `text` and `acts`",
  train,
  load: (data, setting) => new Prompts(data as PromptsData, setting),
};
