import { type Act, skeletonOf } from "@turnwise/core-types";
import { type MaxentRankerData, maxentRanker } from "@turnwise/maxent";
import { type Choice, type Ranker, SparseVector, Vocabulary, type VocabularyData } from "@turnwise/numerics";
import { groupOf } from "../../domain/domain.ts";
import { FeatureBag, sharedVocabulary } from "../../training/feature-bag.ts";
import type { Privacy } from "../../training/privacy.ts";
import { describeStanding } from "../situation/features.ts";
import { kindOf } from "../situation/memory.ts";
import { NO_STANDING, type Situation } from "../situation/situation.ts";

export interface Said {
  readonly situation: Situation;
  readonly acts: readonly Act[] | undefined;
}

/** For each act type, the sets of slots that callers gave it. */
type Options = readonly (readonly [type: string, slotSets: readonly (readonly string[])[]])[];

export interface SlotChoiceData {
  readonly options: Options;
  /** Absent where no act type ever left a choice. */
  readonly ranker?: { readonly vocabulary: VocabularyData; readonly weights: MaxentRankerData };
}

const MOST_SLOT_SETS = 64;
const L2 = 1;
const FEWEST_USES = 3;

function optionsOf(replies: readonly Said[]): Options {
  const counts = new Map<string, Map<string, number>>();
  for (const { type, slots = {} } of replies.flatMap(({ acts = [] }) => skeletonOf(acts))) {
    const key = JSON.stringify(Object.keys(slots).sort());
    const ofType = counts.get(type) ?? new Map<string, number>();
    counts.set(type, ofType.set(key, 1 + (ofType.get(key) ?? 0)));
  }
  return [...counts].map(([type, ofType]) => [
    type,
    [...ofType]
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_SLOT_SETS)
      .map(([key]) => JSON.parse(key)),
  ]);
}

/** Why a caller might name this slot now. Most features leave its name out, so that all slots share their weights. */
function slotFeatures(situation: Situation, type: string, kind: string, named: string): FeatureBag {
  const { state, memory, prompt, standings, unsaid, open } = situation;
  const { domain, frame, goal } = state;
  const isPointer = named === domain.askedSlot;
  const slot = isPointer ? (frame.asked[0] ?? named) : named;
  const group = groupOf(domain, slot);
  const standing = standings.get(group) ?? NO_STANDING;
  const [last] = memory.exchanges;
  const act = isPointer ? `${type} pointer` : type;
  const described = describeStanding(standing);
  const request = `${open.includes(slot) ? "open" : goal?.requests.includes(slot)} ${frame.told.has(slot)}`;
  const bag = new FeatureBag();
  bag.add(`${act} is ${described}`);
  bag.add(`${act} ${named} is ${described}`);
  bag.add(`${act} wish ${standing.wish} ${memory.wishes.get(group)?.has(slot)}`);
  bag.add(`${act} wish at ${standing.wish} ${standing.isAsked} ${prompt.gist} ${kind}`);
  bag.add(`${act} request ${request}`);
  bag.add(`${act} ${named} request ${request}`);
  if (standing.isAsked) bag.add(`${act} asked ${frame.asked.includes(slot)}`);
  if (standing.differsFromGoal)
    bag.add(`${act} differs ${prompt.gist} ${memory.tellings.get(group)?.isChange}`);
  if (unsaid.includes(group)) bag.add(`${act} unsaid ${unsaid.indexOf(group)} of ${unsaid.length}`);
  if (open.includes(slot)) bag.add(`${act} open ${open.indexOf(slot)} of ${open.length}`);
  if (memory.timesRequested.has(slot)) bag.add(`${act} requested ${request} ${frame.requests.has(slot)}`);
  if (last?.requested.includes(slot)) bag.add(`${act} just requested ${frame.requests.has(slot)}`);
  if (last?.stated.has(group)) bag.add(`${act} just stated ${prompt.gist} ${standing.echo}`);
  return bag;
}

function slotSetFeatures(
  situation: Situation,
  type: string,
  kind: string,
  slots: readonly string[],
): FeatureBag {
  const { state, memory, prompt, unsaid, open } = situation;
  const shape = `${type}(${slots})`;
  const groups = slots.map((slot) => groupOf(state.domain, slot));
  const bag = new FeatureBag();
  bag.add(shape);
  bag.add(`${shape} in ${kind}`);
  bag.add(`${shape} at ${prompt.shape}`);
  bag.add(`${type} size ${slots.length} ${prompt.gist}`);
  if (unsaid.length > 0 && unsaid.every((group) => groups.includes(group)))
    bag.add(`${type} all unsaid ${unsaid.length} ${prompt.gist}`);
  if (open.length > 0 && open.every((slot) => slots.includes(slot)))
    bag.add(`${type} all open ${open.length}`);
  const ago = memory.exchanges.findIndex((exchange) => exchange.shape.includes(shape));
  if (ago >= 0) bag.add(`${type} again ${Math.min(ago, 2)} ${prompt.gist}`);
  return bag;
}

/** One act's options. A slot's features are worked out once, however many sets it is in. */
interface Question {
  readonly slotSets: readonly (readonly string[])[];
  readonly bySlot: ReadonlyMap<string, FeatureBag>;
  readonly bySet: readonly FeatureBag[];
}

function questionOf(
  situation: Situation,
  type: string,
  kind: string,
  slotSets: Question["slotSets"],
): Question {
  const bySlot = new Map<string, FeatureBag>();
  for (const slots of slotSets)
    for (const slot of slots)
      if (!bySlot.has(slot)) bySlot.set(slot, slotFeatures(situation, type, kind, slot));
  return { slotSets, bySlot, bySet: slotSets.map((slots) => slotSetFeatures(situation, type, kind, slots)) };
}

function candidatesOf({ slotSets, bySlot, bySet }: Question, vocabulary: Vocabulary): SparseVector[] {
  const encoded = new Map([...bySlot].map(([slot, bag]) => [slot, vocabulary.encode(bag).indices]));
  return slotSets.map((slots, index) => {
    const indices = [...vocabulary.encode(bySet[index]!).indices];
    for (const slot of slots) indices.push(...encoded.get(slot)!);
    return new SparseVector(new Int32Array(indices), new Float32Array(indices.length).fill(1));
  });
}

/** Which slots an act names, once its type is chosen: a conditional logit over the sets that callers have used. */
export class SlotChoice {
  readonly #data: SlotChoiceData;
  readonly #options: ReadonlyMap<string, Question["slotSets"]>;
  readonly #model: { vocabulary: Vocabulary; ranker: Ranker } | undefined;

  constructor(data: SlotChoiceData) {
    this.#data = data;
    this.#options = new Map(data.options);
    this.#model = data.ranker && {
      vocabulary: Vocabulary.fromData(data.ranker.vocabulary),
      ranker: maxentRanker.fromData(data.ranker.weights),
    };
  }

  static learn(repliesByDialogue: readonly (readonly Said[])[], privacy: Privacy): SlotChoice {
    const options = optionsOf(repliesByDialogue.flat());
    const slotSetsOf = new Map(options);
    const asked = repliesByDialogue.map((replies) =>
      replies.flatMap(({ situation, acts }) =>
        skeletonOf(acts ?? []).flatMap(({ type, slots = {} }) => {
          const slotSets = slotSetsOf.get(type)!;
          const key = Object.keys(slots).sort().join();
          const answer = slotSets.findIndex((each) => each.join() === key);
          if (slotSets.length < 2 || answer < 0) return [];
          return { question: questionOf(situation, type, kindOf(acts), slotSets), answer };
        }),
      ),
    );
    const bags = asked.map((each) =>
      each.flatMap(({ question }) => [...question.bySlot.values(), ...question.bySet]),
    );
    const vocabulary = sharedVocabulary(bags, privacy, FEWEST_USES);
    const choices = asked
      .flat()
      .map(
        ({ question, answer }): Choice => ({
          candidates: candidatesOf(question, vocabulary),
          correct: [answer],
        }),
      );
    if (choices.length === 0) return new SlotChoice({ options });
    const weights = maxentRanker.fit(choices, { l2: L2 }).toData();
    return new SlotChoice({ options, ranker: { vocabulary: vocabulary.toData(), weights } });
  }

  /** The slot sets that an act of this type may have in a reply of this kind, and the probability of each. */
  weigh(
    situation: Situation,
    type: string,
    kind: string,
  ): { slotSets: Question["slotSets"]; probabilities: ArrayLike<number> } {
    const slotSets = this.#options.get(type)!;
    if (slotSets.length === 1 || this.#model === undefined) return { slotSets, probabilities: [1] };
    const { vocabulary, ranker } = this.#model;
    return {
      slotSets,
      probabilities: ranker.probabilities(
        candidatesOf(questionOf(situation, type, kind, slotSets), vocabulary),
      ),
    };
  }

  toData(): SlotChoiceData {
    return this.#data;
  }
}
