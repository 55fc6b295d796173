import { shapeOf } from "@turnwise/core-types";
import { tokensOf } from "../../text/tokens.ts";
import { nGramsOf } from "../../text/words.ts";
import type { HeardReply } from "../../tracker/seats.ts";
import type { SystemState } from "../../tracker/state.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { fillersOf, itemOf } from "./fillers.ts";
import type { Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import { END, letterCase, type Sentence, START, softened, weighItems } from "./utterance.ts";

// Words are in lower case, so every other feature's name starts with a capital.

const STEM_LENGTH = 4;
const ENDING_LENGTH = 3;
/** Words of more weight than this count once more, by about their raw score. */
const LEAST_SURE = 0.45;
/** The end of a prompt holds its question. */
const PROMPT_TAIL = 7;

/** Which records of the reply there are. Each teaches different things, so most features are told which. */
export function viewOf({ words, meanings }: HeardReply): string {
  return `${words.length > 0 ? "Words" : "None"}${meanings.length > 0 ? "+meanings" : ""}`;
}

/** The prompt's last act type, and the slot asked about. */
export function questionOf({ prompt, frame }: SystemState): string {
  return `${prompt?.acts.at(-1)?.type} ${frame.asked[0]}`;
}

/** The words with each run of capitalised ones, and each number, replaced: new values look like old ones. */
function outlineOf(sentence: Sentence): string[] {
  const outline = sentence.words.map((word, at) => {
    const looks = letterCase(sentence, at);
    return looks === "digit" || (looks === "upper" && word.length > 1) ? `<${looks}>` : word;
  });
  return outline.filter((word, at) => word !== "<upper>" || outline[at - 1] !== word);
}

function addWords(bag: FeatureBag, { before, utterance, forgotten }: Situation, lexicon: Lexicon): void {
  const { sentences, grams, total } = utterance;
  const add = (name: string, gram: string, weight: number): void => {
    if (forgotten?.words.some((word) => gram.split(" ").includes(word))) return;
    if (weight > (bag.get(name) ?? 0)) bag.set(name, weight);
  };
  for (const [gram, weight] of grams) {
    add(gram, gram, weight);
    if (gram.includes(" ")) continue;
    if (sentences.length > 1 && weight > LEAST_SURE) add(`Sure ${gram}`, gram, weight ** 3);
    if (gram.length > STEM_LENGTH) add(`Stem ${gram.slice(0, STEM_LENGTH)}`, gram, weight);
    if (gram.length > ENDING_LENGTH) add(`Ending ${gram.slice(-ENDING_LENGTH)}`, gram, 0.6 * weight);
  }
  const unknown = forgotten?.inDatabase ? undefined : forgotten?.words.join(" ");
  const general = weighItems(sentences, (sentence) =>
    [
      lexicon.delexicalized(sentence.words, unknown),
      ...(lexicon.withPunctuation ? [outlineOf(sentence)] : []),
    ]
      .filter((copy) => copy.some((word, at) => word !== sentence.words[at]))
      .flatMap((copy) => nGramsOf([START, ...copy, END], 2)),
  );
  for (const [gram, weight] of general) if (!grams.has(gram)) add(gram, gram, weight);
  const [best] = sentences;
  if (best === undefined) return;
  const question = questionOf(before);
  for (const word of best.words) add(`Answer ${question} ${word}`, word, 0.5);
  bag.add(`Length ${Math.round(2 * Math.log2(1 + best.words.length))}`);
  bag.add("Score", best.score * total);
  bag.addLevel("Total", softened(total), 3);
}

function addMeanings(bag: FeatureBag, { reply: { meanings, listed } }: Situation): void {
  const scores = new FeatureBag();
  for (const { acts, score } of meanings) {
    for (const filler of fillersOf(acts)) scores.add(`Heard ${itemOf(filler)}`, score);
  }
  for (const [name, score] of scores) bag.add(name, Math.sqrt(Math.min(1, score)));
  const [best] = meanings;
  if (best !== undefined) bag.add(`Top ${shapeOf(best.acts)}`, softened(best.score));
  const [first] = listed ?? meanings;
  if (first === undefined) return;
  bag.add(`First ${shapeOf(first.acts)}`, 0.5);
  bag.add("First score", first.score);
  bag.add(`First score ${Math.floor(6 * Math.sqrt(first.score))}`);
}

function addContext(bag: FeatureBag, { before, reply, utterance }: Situation): void {
  const { prompt, frame } = before;
  const acts = prompt?.acts ?? [];
  for (const filler of fillersOf(acts)) {
    bag.set(`Prompt ${filler.type}`, 0.5);
    bag.set(`Prompt ${itemOf(filler)}`, 0.5);
  }
  const last = acts.at(-1)?.type;
  bag.add(`Prompt is ${shapeOf(acts)}`);
  bag.add(`Opens ${last} ${utterance.best?.words[0]}`);
  const tail = tokensOf(prompt?.text ?? "", false).slice(-PROMPT_TAIL);
  for (const { word } of tail) bag.set(`Tail ${word}`, 0.3);
  for (const slot of frame.asked) bag.set(`Asked ${slot}`, 0.5);
  for (const [slot, { echo, beliefs }] of frame.slots) {
    if (echo !== undefined) bag.set(`Echoed ${slot}`, 0.3);
    bag.add(`Believed ${slot}`, 0.5 * (beliefs[0]?.probability ?? 0));
  }
  for (const slot of frame.told.keys()) bag.set(`Told ${slot}`, 0.4);
  for (const [slot, confidence] of frame.requests) bag.add(`Open ${slot}`, 0.6 * confidence);
  bag.add(`Turn ${Math.min(4, Math.round(Math.log2(1 + before.length)))}`, 0.5);
  if (reply.bargeIn !== undefined) bag.add("Barge-in");
}

function addPast(bag: FeatureBag, { history }: Situation): void {
  const [last, ...earlier] = history.replies;
  for (const { meanings } of earlier) {
    for (const filler of fillersOf(meanings[0]?.acts ?? [])) bag.set(`Habit ${itemOf(filler)}`, 0.3);
  }
  for (const filler of fillersOf(last?.meanings[0]?.acts ?? [])) bag.set(`Last ${itemOf(filler)}`, 0.5);
  for (const { word } of tokensOf(last?.words[0]?.text ?? "", false)) bag.set(`Last word ${word}`, 0.2);
  bag.add(`Last prompt ${shapeOf(history.prompts[1]?.acts)}`, 0.5);
  for (const { acts } of history.prompts.slice(1)) {
    for (const filler of fillersOf(acts)) bag.set(`Earlier ${itemOf(filler)}`, 0.3);
  }
}

/** What tells a reply's shape: its words as said and with values replaced, its N-best meanings, and the prompt. */
export function shapeFeatures(situation: Situation, lexicon: Lexicon): FeatureBag {
  const bag = new FeatureBag();
  bag.add(viewOf(situation.reply));
  addWords(bag, situation, lexicon);
  addMeanings(bag, situation);
  addContext(bag, situation);
  addPast(bag, situation);
  return bag;
}
