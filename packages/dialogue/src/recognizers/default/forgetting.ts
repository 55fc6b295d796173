import { foldValue } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { countSharing } from "../../training/privacy.ts";
import { valuedFillersOf } from "./fillers.ts";
import type { Lesson } from "./lessons.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Entry } from "./slot-lexicon.ts";
import { placesOf } from "./utterance.ts";

/** About this many lessons are repeated at most, and together they weigh as if one value in eight were new. */
const MOST_LESSONS = 500;
const NEW_VALUE_SHARE = 0.125;

function entriesIn({ answers }: Lesson, lexicon: Lexicon): { entry: Entry; isOpen: boolean }[] {
  return valuedFillersOf(answers[0] ?? []).flatMap(({ slot, value }) => {
    const { entries, isOpen } = lexicon.slots.get(slot)!;
    const entry = entries.get(foldValue(value));
    return entry === undefined ? [] : { entry, isOpen };
  });
}

/** The known values that were said word for word, in slots that may have others. */
function forgettable(lesson: Lesson, lexicon: Lexicon): Entry[] {
  const words = lesson.utterance.best?.words ?? [];
  return entriesIn(lesson, lexicon)
    .filter(({ entry, isOpen }) => isOpen && placesOf(entry.words, words).length > 0)
    .map(({ entry }) => entry);
}

function withOwnCounts(lessons: readonly Lesson[], lexicon: Lexicon): Lesson[] {
  const ownCounts = countSharing<Entry>(
    lessons.flatMap((lesson) => entriesIn(lesson, lexicon).map(({ entry }) => [entry])),
  );
  return lessons.map((lesson) => ({ ...lesson, ownCounts }));
}

/**
 * Takes each dialogue's own uses out of the values' counts, and repeats some lessons with one value treated as if
 * training had never shown it. Otherwise the models would learn that the right value is always a known one.
 */
export function withForgetting(
  lessonsByDialogue: readonly (readonly Lesson[])[],
  lexicon: Lexicon,
  random: Random,
): Lesson[][] {
  const count = lessonsByDialogue.flat().filter((lesson) => forgettable(lesson, lexicon).length > 0).length;
  const share = Math.min(1, MOST_LESSONS / count);
  const weight = Math.min(1, NEW_VALUE_SHARE / share);
  return lessonsByDialogue.map((lessons) =>
    withOwnCounts(lessons, lexicon).flatMap((lesson) => {
      const values = forgettable(lesson, lexicon);
      if (values.length === 0 || !random.chance(share)) return lesson;
      return [lesson, { ...lesson, forgotten: random.pick(values), weight: lesson.weight * weight }];
    }),
  );
}
