import { foldValue } from "@turnwise/core-types";
import { trigramsOf } from "../../text/tokens.ts";
import { FeatureBag } from "../../training/feature-bag.ts";
import { type Gap, itemOf, valuedFillersOf } from "./fillers.ts";
import { familiarityOf, type Situation } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Cues, Term } from "./slot-lexicon.ts";
import { END, letterCase, placesOf, type Sentence, START, softened, type Utterance } from "./utterance.ts";

/** How many words before a value may tell whose it is. */
const WINDOW = 4;

export interface ValueCandidate {
  readonly value: string | null;
  readonly features: FeatureBag;
}

interface Mention {
  readonly sentence: Sentence;
  readonly start: number;
  readonly end: number;
}

function mentionsOf(phrase: readonly string[], { sentences, grams }: Utterance): Mention[] {
  if (!grams.has(phrase[0]!)) return [];
  return sentences.flatMap((sentence) =>
    placesOf(phrase, sentence.words).map((start) => ({ sentence, start, end: start + phrase.length })),
  );
}

/** The word of the best sentence that is spelt most like the term. */
function closestMention(term: Term, { sentences: [sentence] }: Utterance): Mention | undefined {
  let closest: Mention | undefined;
  let most = 1;
  sentence?.words.forEach((word, start) => {
    const shared = trigramsOf(word).filter((trigram) => term.trigrams.includes(trigram)).length;
    if (shared > most) [closest, most] = [{ sentence, start, end: start + 1 }, shared];
  });
  return closest;
}

function addSurroundings(
  bag: FeatureBag,
  slot: string,
  { sentence, start, end }: Mention,
  amount: number,
): void {
  const { words } = sentence;
  bag.set(`Left ${slot} ${words[start - 1] ?? START}`, amount);
  bag.set(`Right ${slot} ${words[end] ?? END}`, amount);
  for (let at = Math.max(0, start - WINDOW); at < start - 1; at++)
    bag.set(`Near ${slot} ${words[at]}`, amount / 2);
}

/** What makes a stretch of text look like a whole value, whichever it is. */
function addLooks(bag: FeatureBag, { sentence, start, end }: Mention): void {
  const { words } = sentence;
  bag.add(`Starts ${letterCase(sentence, start - 1)} ${letterCase(sentence, start)}`);
  bag.add(`Ends ${letterCase(sentence, end - 1)} ${letterCase(sentence, end)}`);
  bag.add(`Left ${words[start - 1] ?? START}`);
  bag.add(`Right ${words[end] ?? END}`);
  bag.add(`Span ${Math.min(5, end - start)}`);
  for (let at = start; at < end; at++) bag.set(`Inside ${words[at]}`, 1);
}

function addMatches(
  bag: FeatureBag,
  situation: Situation,
  slot: string,
  term: Term,
  cues: Cues,
  isNew: boolean,
): void {
  const { utterance } = situation;
  const { grams, trigrams } = utterance;
  const mean = (items: readonly string[], weights: ReadonlyMap<string, number>): number =>
    items.reduce((sum, item) => sum + (weights.get(item) ?? 0), 0) / Math.max(1, items.length);
  const spelling = mean(term.trigrams, trigrams);
  bag.add("Spelling", spelling);
  bag.add("Spelling cubed", spelling ** 3);
  bag.add("Words", mean(term.words, grams));

  let strongest: { gram: string; amount: number } | undefined;
  for (const [gram, strength] of cues) {
    const weight = grams.get(gram);
    if (weight === undefined) continue;
    bag.add(`Cue ${term.folded} ${gram}`, weight);
    bag.add("Cues", (weight * strength) / 2);
    if (weight * strength > (strongest?.amount ?? 0)) strongest = { gram, amount: weight * strength };
  }
  bag.add("Best cue", 2 * (strongest?.amount ?? 0));

  const exact = mentionsOf(term.words, utterance);
  const [first] = exact;
  if (first !== undefined) {
    const score = [...new Set(exact.map(({ sentence }) => sentence))].reduce(
      (sum, { score }) => sum + score,
      0,
    );
    bag.add(isNew ? "Exact new" : "Exact", softened(score));
    bag.add(isNew ? "Exact new score" : "Exact score", Math.min(1, score));
    bag.add("Exact length", isNew ? 0 : Math.log(term.words.length) * softened(score));
    if (isNew) addLooks(bag, first);
    addSurroundings(bag, slot, first, softened(score));
    return;
  }
  const cued =
    strongest &&
    mentionsOf(
      strongest.gram.split(" ").filter((word) => word !== START && word !== END),
      utterance,
    )[0];
  const near = cued ?? (spelling > 0.3 ? closestMention(term, utterance) : undefined);
  if (near !== undefined) addSurroundings(bag, slot, near, Math.max(spelling, strongest?.amount ?? 0));
}

/**
 * The values that might fill a gap: known ones like the words, those in the N-best meanings, the system's own,
 * and stretches of the text.
 */
export function valueCandidates(situation: Situation, gap: Gap, lexicon: Lexicon): ValueCandidate[] {
  const { before, reply, utterance } = situation;
  const { slot } = gap;
  const item = itemOf(gap);
  const bare = { value: null, features: new FeatureBag([[`Bare ${item}`, 1]]) };
  const known = lexicon.slots.get(slot);
  if (known === undefined || !lexicon.valued.has(item)) return [bare];

  const candidates = new Map<string, ValueCandidate>();
  const offer = (value: string): FeatureBag => {
    const folded = foldValue(value);
    const offered = candidates.get(folded);
    if (offered !== undefined) return offered.features;
    const entry = known.entries.get(folded);
    const count = familiarityOf(entry, situation);
    const term = entry ?? lexicon.termOf(value);
    const features = new FeatureBag();
    const isHidden = count === 0 && (entry?.count ?? 0) > 0;
    const isNew = count === 0 && !entry?.inDatabase;
    if (isNew) features.add(`New ${slot}`);
    if (entry?.inDatabase) features.add("In database");
    if (count > 0) features.add(`Value ${item} ${folded}`);
    features.add("Count", Math.log1p(count) / 4);
    addMatches(features, situation, slot, term, isHidden ? [] : lexicon.cuesOf(term), isNew);
    situation.history.addValue(features, gap, folded);
    candidates.set(folded, { value: term.value, features });
    return features;
  };

  for (const entry of known.suggest(utterance)) {
    if (entry.inDatabase || familiarityOf(entry, situation) > 0) offer(entry.value);
  }
  for (const span of known.spansIn(utterance)) offer(span);
  const echo = before.frame.slots.get(slot)?.echo;
  if (echo !== undefined) offer(echo.value);
  for (const { slot: said, value } of valuedFillersOf(before.prompt?.acts ?? [])) {
    if (said === slot) offer(value).set("Just said", 1);
  }
  for (const { acts, score } of reply.meanings) {
    for (const filler of valuedFillersOf(acts)) {
      if (filler.slot !== slot) continue;
      const features = offer(filler.value);
      features.add("Heard", score);
      features.set("Heard softened", softened(features.get("Heard") ?? 0));
    }
  }
  for (const filler of valuedFillersOf((reply.listed ?? reply.meanings)[0]?.acts ?? [])) {
    if (filler.slot === slot) offer(filler.value).set("Listed first", 1);
  }
  return lexicon.bare.has(item) ? [bare, ...candidates.values()] : [...candidates.values()];
}
