import { type Act, skeletonOf, type Turn } from "@turnwise/core-types";
import { type MaxentRankerData, maxentRanker } from "@turnwise/maxent";
import { type Ranker, SparseVector, Vocabulary, type VocabularyData } from "@turnwise/numerics";
import { type BagCase, encodeBags } from "../../training/encode-bags.ts";
import type { FeatureBag } from "../../training/feature-bag.ts";
import { lazily } from "../../training/lazily.ts";
import type { Privacy } from "../../training/privacy.ts";
import { kindOf } from "../situation/memory.ts";
import type { Situation } from "../situation/situation.ts";
import { type Blank, slotFeatures, slotSetFeatures } from "./slot-features.ts";
import { type Menu, menuOf, type SlotSets, slotSetsOf } from "./slot-menu.ts";

/** A dialogue's replies. Their situations are too large to keep for a whole corpus, so each use works them out. */
export interface Replies {
  readonly turns: readonly Turn[];
  situations(): readonly Situation[];
}

export interface SlotChoiceData {
  readonly slotSets: readonly (readonly [type: string, slotSets: SlotSets])[];
  /** Absent where no act type ever left a choice. */
  readonly ranker?: { readonly vocabulary: VocabularyData; readonly weights: MaxentRankerData };
}

/** A logged act, and the place in its menu of the slots that it had. */
interface Lesson extends Omit<Blank, "situation"> {
  /** Which of the dialogue's replies had it. */
  readonly reply: number;
  readonly menu: Menu;
  readonly answer: number;
}

const RANKER = { l2: 3, tolerance: 0.002 };
const MOST_FEATURES = 6000;
/** Bounds the memory that training takes: of a larger corpus, only some dialogues are used. */
const MOST_CANDIDATES = 500_000;

/** A bag for each slot, then one for each set, so that a slot's features are worked out once. */
function bagsOf(blank: Blank, { slots, slotSets, shapes }: Menu): FeatureBag[] {
  return [
    ...slots.map((slot) => slotFeatures(blank, slot)),
    ...slotSets.map((slotSet, index) => slotSetFeatures(blank, slotSet, shapes[index]!)),
  ];
}

/** Each set's own features together with its slots', from the vectors of `bagsOf`. They are views of one array. */
function candidatesOf(vectors: readonly SparseVector[], { parts }: Menu): SparseVector[] {
  const sizes = parts.map((places) => places.reduce((sum, place) => sum + vectors[place]!.indices.length, 0));
  const indices = new Int32Array(sizes.reduce((sum, size) => sum + size));
  const ones = new Float32Array(Math.max(...sizes)).fill(1);
  let end = 0;
  return parts.map((places, at) => {
    for (const place of places) {
      indices.set(vectors[place]!.indices, end);
      end += vectors[place]!.indices.length;
    }
    return new SparseVector(indices.subarray(end - sizes[at]!, end), ones.subarray(0, sizes[at]));
  });
}

function lessonsOf({ acts = [] }: Turn, reply: number, menus: ReadonlyMap<string, Menu>): Lesson[] {
  return skeletonOf(acts).flatMap(({ type, slots = {} }) => {
    const menu = menus.get(type)!;
    const answer = menu.shapes.indexOf(`${type}(${Object.keys(slots).sort()})`);
    return menu.shapes.length < 2 || answer < 0 ? [] : { reply, type, kind: kindOf(acts), menu, answer };
  });
}

function menusOf(slotSets: SlotChoiceData["slotSets"]): Map<string, Menu> {
  return new Map(slotSets.map(([type, sets]) => [type, menuOf(type, sets)]));
}

/** Which slots an act names, once its type is chosen: a conditional logit over the sets that callers have used. */
export class SlotChoice {
  readonly #data: SlotChoiceData;
  readonly #menus: ReadonlyMap<string, Menu>;
  readonly #model: { vocabulary: Vocabulary; ranker: Ranker } | undefined;

  constructor(data: SlotChoiceData) {
    this.#data = data;
    this.#menus = menusOf(data.slotSets);
    this.#model = data.ranker && {
      vocabulary: Vocabulary.fromData(data.ranker.vocabulary),
      ranker: maxentRanker.fromData(data.ranker.weights),
    };
  }

  static learn(repliesByDialogue: readonly Replies[], privacy: Privacy): SlotChoice {
    const slotSets = slotSetsOf(repliesByDialogue.flatMap(({ turns }) => turns.map(({ acts = [] }) => acts)));
    const menus = menusOf(slotSets);
    const courses = repliesByDialogue
      .map(({ turns, situations }) => ({
        situations,
        lessons: turns.flatMap((turn, reply) => lessonsOf(turn, reply, menus)),
      }))
      .filter(({ lessons }) => lessons.length > 0);
    const candidates = courses
      .flatMap(({ lessons }) => lessons)
      .reduce((sum, { menu }) => sum + menu.shapes.length, 0);
    if (candidates === 0) return new SlotChoice({ slotSets });
    const stride = Math.ceil(candidates / MOST_CANDIDATES);
    const casesByDialogue = lazily(
      courses.filter((_, index) => index % stride === 0),
      (course) => {
        const situations = course.situations();
        return course.lessons.map((lesson) => {
          const { reply, type, kind, menu } = lesson;
          return { bags: bagsOf({ situation: situations[reply]!, type, kind }, menu), target: lesson };
        });
      },
    );
    const { vocabulary, cases } = encodeBags(
      casesByDialogue,
      (each: BagCase<Lesson>) => each,
      privacy,
      MOST_FEATURES,
    );
    const ranker = maxentRanker.fit(
      cases.map(({ vectors, target }) => ({
        candidates: candidatesOf(vectors, target.menu),
        correct: [target.answer],
      })),
      RANKER,
    );
    return new SlotChoice({
      slotSets,
      ranker: { vocabulary: vocabulary.toData(), weights: ranker.toData() },
    });
  }

  /** The acts that could fill a blank, with their values `null`, and the probability of each. */
  weigh(blank: Blank): { acts: readonly Act[]; probabilities: ArrayLike<number> } {
    const menu = this.#menus.get(blank.type)!;
    const { acts } = menu;
    if (acts.length === 1 || this.#model === undefined) return { acts, probabilities: [1] };
    const { vocabulary, ranker } = this.#model;
    const vectors = bagsOf(blank, menu).map((bag) => vocabulary.encode(bag));
    return { acts, probabilities: ranker.probabilities(candidatesOf(vectors, menu)) };
  }

  toData(): SlotChoiceData {
    return this.#data;
  }
}
