import type { Recognizer } from "../recognizers/recognizer.ts";
import { bestFirst, type HeardReply, type Scored } from "../tracker/seats.ts";
import type { Method } from "../training/method.ts";
import { lacksActs, someTurn } from "../training/needs.ts";
import { actsOfShapeLabel, shapeLabelOf } from "../training/shape-labels.ts";
import type { Setting } from "../training/training-set.ts";
import { heardTurnsOf, type Interpreter, interpreterOf } from "./interpretation.ts";
import type { UserModelOptions } from "./turn-features.ts";
import { encodeTurns, type TwoStageData, TwoStageModel } from "./two-stage-model.ts";
import { type KnownSlots, learnSlots, type ValueFinder, valueFinderOf } from "./values-in-words.ts";

export interface MaxentRecognizer extends Recognizer {
  /** The two stages' own verdicts: the act without its values, and the subtask. */
  readonly interpret: Interpreter;
}

interface RecognizerData {
  readonly model: TwoStageData;
  readonly slots: KnownSlots;
}

/** How many of the likeliest shapes are given values. */
const MOST_SHAPES = 8;

/** A shape's probability, shared among the N-best meanings that have it, or given to the values in the words. */
function readingsOf(
  label: string,
  probability: number,
  reply: HeardReply,
  findValues: ValueFinder,
): Scored[] {
  const shape = actsOfShapeLabel(label);
  if (shape === undefined) return [];
  const fitting = reply.meanings.filter(({ acts, score }) => score > 0 && shapeLabelOf(acts) === label);
  const total = fitting.reduce((sum, { score }) => sum + score, 0);
  if (total > 0) return fitting.map(({ acts, score }) => ({ acts, score: (probability * score) / total }));
  for (const text of [...reply.words.map(({ text }) => text), ""]) {
    const acts = findValues(shape, text);
    if (acts !== undefined) return [{ acts, score: probability }];
  }
  return [];
}

function recognizerOf(data: RecognizerData, setting: Setting, options: UserModelOptions): MaxentRecognizer {
  const interpret = interpreterOf(TwoStageModel.fromData(data.model), options);
  const findValues = valueFinderOf(data.slots, setting);
  return {
    interpret,
    recognize(state) {
      const shapes = [...(interpret(state)?.acts ?? [])].sort(([, a], [, b]) => b - a).slice(0, MOST_SHAPES);
      const readings = shapes.flatMap(([label, probability]) =>
        readingsOf(label, probability, state.reply!, findValues),
      );
      return readings.length > 0 ? bestFirst(readings) : [{ acts: [], score: 0 }];
    },
    toData: () => data,
  };
}

/** The two stages on the turn just heard and the turns before it. */
export function maxentRecognizer(options: UserModelOptions = {}): Method<MaxentRecognizer> {
  return {
    lacks: ({ dialogues }) =>
      lacksActs(dialogues, "user") ??
      (someTurn(dialogues, "user", ({ text, asr, heard }) => (text ?? asr ?? heard) !== undefined)
        ? undefined
        : "user turns with `text`, `asr` or `heard`"),
    train(set) {
      const { vocabulary, encoded } = encodeTurns(set, (dialogue) =>
        heardTurnsOf(dialogue, set, "recognizer", options),
      );
      const model = TwoStageModel.fit(vocabulary, encoded.flat()).toData();
      return recognizerOf({ model, slots: learnSlots(set) }, set, options);
    },
    load: (data, setting) => recognizerOf(data as RecognizerData, setting, options),
  };
}
