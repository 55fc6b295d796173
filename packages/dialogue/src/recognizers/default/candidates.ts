import { type Act, foldValue, meaningKey, shapeOf } from "@turnwise/core-types";
import { FeatureBag } from "../../training/feature-bag.ts";
import { type Filler, fillersOf, itemOf, tripleOf } from "./fillers.ts";
import { type Heard, type HeardList, heardListOf, supportOf } from "./heard-list.ts";
import { familiarityOf, type Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Reader, Reading } from "./reader.ts";
import { questionOf, viewOf } from "./shape-features.ts";
import { softened } from "./utterance.ts";

const LEAST_PROBABILITY = 0.001;

/** The meanings to choose from, by key. `features` has one more bag, the last, for "none of these". */
export interface Candidates {
  readonly meanings: ReadonlyMap<string, readonly Act[]>;
  readonly features: readonly FeatureBag[];
}

/** What is known of the reply as a whole. */
interface Scene {
  readonly situation: Situation;
  readonly reading: Reading;
  readonly lexicon: Lexicon;
  readonly list: HeardList;
  /** Each triple's score in the caller's previous reply. */
  readonly earlier: ReadonlyMap<string, number>;
  readonly view: string;
  readonly topShape: string;
  readonly question: string;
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
  const { situation, list, earlier, question, lexicon } = scene;
  const values = new Set<string>();
  for (const filler of fillers) {
    const { type, slot, value } = filler;
    const [item, triple] = [itemOf(filler), tripleOf(filler)];
    bag.set(`Item ${item}`, 1);
    bag.set(`Item ${item} after ${question}`, 1);
    bag.add(`Support ${item}`, list.support.get(triple) ?? 0);
    bag.add(value === null ? "Again" : "Value again", softened(earlier.get(triple) ?? 0) / fillers.length);
    if (slot === undefined || value === null) continue;
    const folded = foldValue(value);
    const count = familiarityOf(lexicon.slots.get(slot)?.entries.get(folded), situation);
    if (folded !== situation.forgotten?.folded) bag.add(`Triple ${triple}`);
    bag.add("Familiar", Math.log1p(count) / 3 / fillers.length);
    if (values.has(folded)) bag.add("Repeats a value");
    values.add(folded);
    situation.history.addValue(bag, { type, slot }, folded);
  }
}

/** The candidate's least supported triple, and the best supported one that it leaves out. */
function addSupport(bag: FeatureBag, fillers: readonly Filler[], { support }: HeardList): void {
  if (support.size === 0) return;
  const triples = fillers.map(tripleOf);
  let [weakest, missed] = [1, 0];
  for (const triple of triples) weakest = Math.min(weakest, support.get(triple) ?? 0);
  for (const [triple, score] of support) if (!triples.includes(triple)) missed = Math.max(missed, score);
  if (triples.length > 0) addProbability(bag, "Weakest", weakest);
  addProbability(bag, "Missed", Math.min(1, missed));
}

function addHeard(bag: FeatureBag, heard: Heard, shape: string, { view, list }: Scene): void {
  const { rank, position, score, scores, words } = heard;
  bag.add(`Rank ${Math.min(3, rank)}`);
  bag.add(`Position ${Math.min(4, position)}`);
  bag.add("Merged", Math.log(scores.length));
  addProbability(bag, "Heard", score);
  addProbability(bag, "First score", scores[0]!);
  bag.add("Share", score / (list.total || 1));
  bag.add("Lead", list.scores[0] ?? 0);
  bag.add(`Position ${Math.min(2, position)} ${shape}`);
  bag.add("Wordy", Math.log1p(words.length) / 2);
  bag.add(`Heard ${view}`, softened(score));
  bag.add(`Heard ${shape}`, score);
  for (const word of words) bag.set(`Word ${word}`, 0.5);
}

/** The state of the N-best lists, which tells speech from noise. */
function addList(bag: FeatureBag, kind: string, { situation, list, topShape, question, view }: Scene): void {
  const { meanings, words, bargeIn } = situation.reply;
  bag.add(`${kind} ${view}`);
  bag.add(`${kind} against ${topShape}`);
  bag.add(`${kind} after ${question}`);
  bag.add(`${kind} total`, Math.min(1, list.total));
  bag.add(`${kind} entropy`, list.entropy);
  bag.add(`${kind} length`, Math.log1p(meanings.length) / 2);
  bag.add(`${kind} top`, meanings[0]?.score ?? 0);
  bag.add(`${kind} top words`, words[0]?.score ?? 0);
  situation.history.addLine(bag, kind);
  bag.add(`${kind} listed ${Math.min(8, list.scores.length)}`);
  for (const [position, score] of list.scores.slice(0, 3).entries())
    addProbability(bag, `${kind} at ${position}`, score);
  bag.add(`${kind} ${topShape} ${Math.floor(5 * (list.scores[0] ?? 0))}`);
  if (bargeIn !== undefined) {
    bag.add(`${kind} barge-in`);
    bag.add(`${kind} barge-in at ${Math.min(4, bargeIn.afterActs)} ${question}`);
  }
  bag.addLevel(`${kind} lead`, Math.sqrt(list.scores[0] ?? 0), 6);
  // Noise tends to be heard as the same few words.
  for (const [gram, weight] of situation.utterance.grams) {
    if (!gram.includes(" ")) bag.add(`${kind} word ${gram}`, weight / 2);
  }
  bag.add(`${kind} opening ${situation.utterance.best?.words[0]}`);
}

function featuresOf(key: string, acts: readonly Act[], scene: Scene): FeatureBag {
  const heard = scene.list.meanings.get(key);
  const { reading, view, topShape } = scene;
  const bag = new FeatureBag();
  const fillers = fillersOf(acts);
  const shape = shapeOf(acts);
  const ofShape = reading.shapeProbability(acts);
  const ofValues = reading.valuesProbability(fillers);
  addProbability(bag, "Read", ofShape * ofValues);
  bag.add(`Read ${view}`, logScale(ofShape * ofValues));
  bag.add("Shape", logScale(ofShape));
  bag.add("Values", logScale(ofValues) - logScale(1));
  if (heard === undefined) bag.add(`Unheard ${view}`);
  else addHeard(bag, heard, shape, scene);
  bag.add(`Pair ${shape} ${topShape}`);
  if (heard?.rank !== 0) bag.add(`Pair ${key} ${scene.list.meanings.keys().next().value}`);
  bag.add("Size", fillers.length / 2);
  addFillers(bag, fillers, scene);
  addSupport(bag, fillers, scene.list);
  if (acts.length === 0) addList(bag, "Silence", scene);
  return bag;
}

/** The N-best meanings, the reader's own, and silence. */
export function candidatesOf(situation: Situation, reader: Reader): Candidates {
  const { reply, before } = situation;
  const scene: Scene = {
    situation,
    reading: new Reading(reader, situation),
    lexicon: reader.lexicon,
    list: heardListOf(situation),
    earlier: supportOf(before.reply?.meanings ?? []),
    view: viewOf(reply),
    topShape: shapeOf(reply.meanings[0]?.acts),
    question: questionOf(before),
  };
  const meanings = new Map(Array.from(scene.list.meanings, ([key, { acts }]) => [key, acts]));
  for (const acts of [...scene.reading.meanings(), []]) {
    const key = meaningKey(acts);
    if (!meanings.has(key)) meanings.set(key, acts);
  }
  const features = Array.from(meanings, ([key, acts]) => featuresOf(key, acts, scene));
  const none = new FeatureBag();
  const read = features.reduce((sum, bag) => sum + (bag.get("Read") ?? 0), 0);
  addList(none, "None", scene);
  addProbability(none, "Unknown", scene.reading.shapeProbability(undefined));
  addProbability(none, "Unread", Math.max(0, 1 - read));
  return { meanings, features: [...features, none] };
}
