import { meaningKey } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { bestFirst, type Hearing } from "../../tracker/seats.ts";
import {
  type BagChoice,
  type ClassifierEnsembleData,
  type EnsembleOptions,
  fitClassifierEnsemble,
  fitRankerEnsemble,
  loadClassifierEnsemble,
  loadRankerEnsemble,
  type RankerEnsemble,
  type RankerEnsembleData,
} from "../../training/ensemble.ts";
import { lazily } from "../../training/lazily.ts";
import type { Method } from "../../training/method.ts";
import { someTurn } from "../../training/needs.ts";
import type { TrainingSet } from "../../training/training-set.ts";
import type { Recognizer } from "../recognizer.ts";
import { candidatesOf } from "./candidates.ts";
import { withForgetting } from "./forgetting.ts";
import { answersOf, type Lesson, lessonsOf, type SituatedLesson, situated, situationOf } from "./lessons.ts";
import { Lexicon } from "./lexicon.ts";
import { type LexiconData, learnLexicon } from "./lexicon-data.ts";
import { type Reader, valueChoices } from "./reader.ts";
import { shapeFeatures } from "./shape-features.ts";
import { shapeExamples } from "./shapes.ts";

const SHAPES: EnsembleOptions = { crossFitted: true, networks: 4, epochs: 11, mostFeatures: 5500 };
/** N-best words are noisy and repeat each other, so they take more regularising than typed ones. */
const SPOKEN: EnsembleOptions = { inputDropout: 0.45, l2: 3 };
const TYPED: EnsembleOptions = { inputDropout: 0.2, l2: 0.5 };
const VALUES: EnsembleOptions = { crossFitted: true, networks: 0, mostFeatures: 20000 };
/** Dropping its inputs would leave the chooser less sure than it is right. */
const CHOOSER: EnsembleOptions = {
  networks: 3,
  units: 32,
  epochs: 4,
  inputDropout: 0,
  l2: 3,
  mostFeatures: 3000,
};
/** The chooser has few weights and many candidates, so of a larger corpus it takes only some dialogues. */
const MOST_CHOOSER_LESSONS = 60_000;

interface RecognizerData {
  readonly lexicon: LexiconData;
  readonly shapes: ClassifierEnsembleData;
  readonly values: RankerEnsembleData;
  readonly chooser: RankerEnsembleData;
}

function recognizerOf(reader: Reader, chooser: RankerEnsemble, hearing: Hearing): Recognizer {
  const { lexicon, shapes, values } = reader;
  return {
    recognize({ previous, reply }) {
      // A model that never saw N-best meanings has nothing but the words to judge them by.
      if (!hearing.heard && reply!.words.length === 0 && reply!.meanings.length > 0)
        return [...reply!.meanings];
      const { meanings, features } = candidatesOf(
        situationOf(previous!, reply!, lexicon.withPunctuation),
        reader,
      );
      const probabilities = chooser.probabilities(features);
      return bestFirst(
        Array.from(meanings.values(), (acts, index) => ({ acts, score: probabilities[index]! })),
      );
    },
    toData: (): RecognizerData => ({
      lexicon: lexicon.data,
      shapes: shapes.toData(),
      values: values.toData(),
      chooser: chooser.toData(),
    }),
  };
}

function meaningChoice(lesson: SituatedLesson, reader: Reader): BagChoice {
  const { meanings, features } = candidatesOf(lesson, reader);
  const keys = [...meanings.keys()];
  const right = lesson.answers.map(meaningKey);
  const correct = [...keys.keys()].filter((index) => right.includes(keys[index]!));
  return {
    candidates: features,
    correct: correct.length > 0 ? correct : [keys.length],
    weight: lesson.weight,
  };
}

function courseOf(set: TrainingSet, random: Random): { lexicon: Lexicon; lessons: Lesson[][] } {
  const logged = lessonsOf(set, random.fork("lessons"));
  const lexicon = new Lexicon(learnLexicon(logged, set.privacy, !set.hearing.asr), set);
  return { lexicon, lessons: withForgetting(logged, lexicon, random.fork("forgetting")) };
}

function train(set: TrainingSet, random: Random): Recognizer {
  const { privacy } = set;
  const { lexicon, lessons } = courseOf(set, random);
  const byDialogue = <Item>(
    itemsOf: (lesson: SituatedLesson, dialogue: number) => Item | Item[],
    stride = 1,
  ): Iterable<Item[]> =>
    lazily(set.dialogues, (dialogue, index) =>
      index % stride === 0
        ? situated(lessons[index]!, dialogue, set).flatMap((lesson) => itemsOf(lesson, index))
        : [],
    );
  const steps = byDialogue((lesson) =>
    shapeExamples(shapeFeatures(lesson, lexicon), lesson.answers[0], lesson.weight),
  );
  const options = { ...SHAPES, ...(set.hearing.asr ? SPOKEN : TYPED) };
  const shapes = fitClassifierEnsemble(steps, privacy, random.fork("shapes"), options);
  const gaps = byDialogue((lesson) => valueChoices(lesson, lexicon));
  const values = fitRankerEnsemble(gaps, privacy, random.fork("values"), VALUES);
  // The chooser must learn how far to trust the reader on new calls, not on those that it has learned by heart.
  const choices = byDialogue(
    (lesson, dialogue) =>
      meaningChoice(lesson, { lexicon, shapes: shapes.without(dialogue), values: values.without(dialogue) }),
    Math.ceil(lessons.flat().length / MOST_CHOOSER_LESSONS),
  );
  const chooser = fitRankerEnsemble(choices, privacy, random.fork("chooser"), CHOOSER);
  return recognizerOf({ lexicon, shapes, values }, chooser, set.hearing);
}

/** Chooses among the N-best meanings, silence, and meanings that it reads in the words. */
export const defaultRecognizer: Method<Recognizer> = {
  lacks: ({ dialogues }) =>
    someTurn(
      dialogues,
      "user",
      (turn) =>
        (turn.text ?? turn.asr ?? turn.heard) !== undefined && (answersOf(turn)?.flat().length ?? 0) > 0,
    )
      ? undefined
      : "user turns with `text`, `asr` or `heard`, and with `acts` or `correct` marks",
  train,
  load(data, setting) {
    const { lexicon, shapes, values, chooser } = data as RecognizerData;
    const reader = {
      lexicon: new Lexicon(lexicon, setting),
      shapes: loadClassifierEnsemble(shapes),
      values: loadRankerEnsemble(values),
    };
    return recognizerOf(reader, loadRankerEnsemble(chooser), setting.hearing);
  },
};
