import { type Act, foldValue, meaningKey, shapeOf } from "@turnwise/core-types";
import { FeatureBag } from "../../training/feature-bag.ts";
import { type Filler, fillersOf, itemOf, tripleOf } from "./fillers.ts";
import type { Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Reader, Reading } from "./reader.ts";
import { viewOf } from "./shape-features.ts";
import { softened } from "./utterance.ts";
import { addHistory } from "./value-features.ts";

const MOST_MEANINGS = 10;
const LEAST_PROBABILITY = 0.001;

/** The meanings to choose from. `features` has one bag more than there are meanings, for "none of these". */
export interface Candidates {
  readonly meanings: readonly (readonly Act[])[];
  readonly keys: readonly string[];
  readonly features: readonly FeatureBag[];
}

interface Candidate {
  readonly acts: readonly Act[];
  /** Its place and score in the N-best meanings. */
  readonly heard?: { readonly rank: number; readonly score: number };
}

/** What is known of the reply as a whole. */
interface Scene {
  readonly situation: Situation;
  readonly reading: Reading;
  readonly lexicon: Lexicon;
  readonly view: string;
  readonly topShape: string;
  readonly question: string;
  /** Each triple's score, summed over the N-best meanings. */
  readonly support: FeatureBag;
}

/** A logarithm that is 0 for an impossible event, and near 2 for a certain one. */
function logScale(probability: number): number {
  return Math.log1p(probability / LEAST_PROBABILITY) / 3;
}

function addProbability(bag: FeatureBag, name: string, probability: number): void {
  bag.add(name, probability);
  bag.add(`${name} log`, logScale(probability));
}

function addFillers(bag: FeatureBag, fillers: readonly Filler[], scene: Scene): void {
  const { situation, support } = scene;
  const values = new Set<string>();
  for (const filler of fillers) {
    const { type, slot, value } = filler;
    const item = itemOf(filler);
    bag.set(`Item ${item}`, 1);
    bag.set(`Item ${item} after ${scene.question}`, 1);
    bag.add(`Support ${item}`, support.get(tripleOf(filler)) ?? 0);
    if (slot === undefined || value === null) continue;
    const folded = foldValue(value);
    bag.add(`Triple ${tripleOf(filler)}`);
    if (values.has(folded)) bag.add("Repeats a value");
    values.add(folded);
    addHistory(bag, situation, { type, slot }, folded);
  }
}

function addSupport(bag: FeatureBag, fillers: readonly Filler[], { support }: Scene): void {
  if (support.size === 0) return;
  const triples = fillers.map(tripleOf);
  let [weakest, missed] = [1, 0];
  for (const triple of triples) weakest = Math.min(weakest, support.get(triple) ?? 0);
  for (const [triple, score] of support) if (!triples.includes(triple)) missed = Math.max(missed, score);
  if (triples.length > 0) addProbability(bag, "Weakest", weakest);
  addProbability(bag, "Missed", Math.min(1, missed));
}

/** The state of the N-best lists, which tells speech from noise. */
function addList(bag: FeatureBag, kind: string, { situation, topShape, question, view }: Scene): void {
  const { meanings, words, bargeIn } = situation.reply;
  const total = meanings.reduce((sum, { score }) => sum + score, 0);
  const entropy = meanings.reduce(
    (sum, { score }) => sum - (score > 0 ? (score / total) * Math.log(score / total) : 0),
    0,
  );
  bag.add(`${kind} ${view}`);
  bag.add(`${kind} against ${topShape}`);
  bag.add(`${kind} after ${question}`);
  bag.add(`${kind} total`, Math.min(1, total));
  bag.add(`${kind} entropy`, entropy);
  bag.add(`${kind} length`, Math.log1p(meanings.length) / 2);
  bag.add(`${kind} top`, meanings[0]?.score ?? 0);
  bag.add(`${kind} top words`, words[0]?.score ?? 0);
  if (bargeIn !== undefined) bag.add(`${kind} barge-in`);
}

function featuresOf({ acts, heard }: Candidate, scene: Scene): FeatureBag {
  const { reading, view, topShape } = scene;
  const bag = new FeatureBag();
  const fillers = fillersOf(acts);
  const shape = reading.shapeProbability(acts);
  const values =
    shape < LEAST_PROBABILITY
      ? 1
      : fillers.reduce((product, filler) => product * reading.valueProbability(filler), 1);
  addProbability(bag, "Read", shape * values);
  bag.add(`Read ${view}`, logScale(shape * values));
  bag.add("Shape", logScale(shape));
  if (heard === undefined) bag.add(`Unheard ${view}`);
  else {
    bag.add(`Rank ${Math.min(3, heard.rank)}`);
    addProbability(bag, "Heard", heard.score);
    bag.add(`Heard ${view}`, softened(heard.score));
    bag.add(`Heard ${shapeOf(acts)}`, heard.score);
  }
  bag.add(`Pair ${shapeOf(acts)} ${topShape}`);
  bag.add("Size", fillers.length / 2);
  addFillers(bag, fillers, scene);
  addSupport(bag, fillers, scene);
  if (acts.length === 0) addList(bag, "Silence", scene);
  return bag;
}

/** The N-best meanings, the reader's own, and silence. */
export function candidatesOf(situation: Situation, reader: Reader): Candidates {
  const { reply, before } = situation;
  const reading = new Reading(reader, situation);
  const meanings = reply.meanings.slice(0, MOST_MEANINGS);
  const support = new FeatureBag();
  const candidates = new Map<string, Candidate>();
  for (const [rank, { acts, score }] of meanings.entries()) {
    candidates.set(meaningKey(acts), { acts, heard: { rank, score } });
    for (const filler of fillersOf(acts)) support.add(tripleOf(filler), score);
  }
  for (const acts of [...reading.meanings(), []]) {
    const key = meaningKey(acts);
    if (!candidates.has(key)) candidates.set(key, { acts });
  }
  const scene: Scene = {
    situation,
    reading,
    lexicon: reader.lexicon,
    view: viewOf(reply),
    topShape: shapeOf(meanings[0]?.acts),
    question: `${before.prompt?.acts.at(-1)?.type} ${before.frame.asked[0]}`,
    support,
  };
  const features = Array.from(candidates.values(), (candidate) => featuresOf(candidate, scene));
  const none = new FeatureBag();
  addList(none, "None", scene);
  addProbability(none, "Unknown", reading.shapeProbability(undefined));
  addProbability(
    none,
    "Unread",
    Math.max(
      0,
      features.reduce((rest, bag) => rest - (bag.get("Read") ?? 0), 1),
    ),
  );
  return {
    meanings: Array.from(candidates.values(), ({ acts }) => acts),
    keys: [...candidates.keys()],
    features: [...features, none],
  };
}
