import { type Act, actOf, type SlotEntry, slotEntries } from "@turnwise/core-types";
import { databaseOf } from "../database/database.ts";
import { wordsOf } from "../text/words.ts";
import { countSharing } from "../training/privacy.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";

/** What training showed of a slot that takes values in acts of one type. */
interface KnownSlot {
  readonly values: readonly string[];
  /** The words that came just before its value, with the share of times that each did. */
  readonly cues: readonly (readonly [word: string, share: number])[];
  /** The value that it mostly has, such as "don't care", which is seldom spelt out. */
  readonly usual?: string;
}

export type KnownSlots = readonly (readonly [key: string, slot: KnownSlot])[];

interface Mention {
  readonly dialogue: number;
  readonly value: string | null;
  readonly cue?: string;
}

interface Match {
  readonly key: string;
  readonly value: string;
  readonly start: number;
  readonly end: number;
  readonly strength: number;
}

const LONGEST_VALUE = 8;

function keyOf(type: string, slot: string): string {
  return JSON.stringify([type, slot]);
}

function phraseOf(text: string): string {
  return wordsOf(text).join(" ");
}

function cueOf(text: string, value: string): string | undefined {
  const spoken = ` ${phraseOf(text)} `;
  const at = spoken.indexOf(` ${phraseOf(value)} `);
  return at > 0 ? spoken.slice(0, at).split(" ").at(-1) : undefined;
}

export function learnSlots({ dialogues, privacy }: TrainingSet): KnownSlots {
  const mentions = new Map<string, Mention[]>();
  dialogues.forEach(({ turns }, dialogue) => {
    for (const { acts = [], text = "" } of turns.filter(({ speaker }) => speaker === "user")) {
      for (const act of acts) {
        for (const [slot, value] of slotEntries(act)) {
          const key = keyOf(act.type, slot);
          if (!mentions.has(key)) mentions.set(key, []);
          mentions.get(key)!.push({ dialogue, value, cue: value === null ? undefined : cueOf(text, value) });
        }
      }
    }
  });
  return [...mentions].flatMap(([key, all]) => {
    const values = all.flatMap(({ value }) => value ?? []);
    if (values.length < all.length / 2) return [];
    const counts = [...countSharing(values.map((value) => [value]))].filter(([value]) =>
      privacy.allowsValue(value),
    );
    const speakers = new Map<string, Set<number>>();
    for (const { cue, dialogue } of all)
      if (cue) speakers.set(cue, (speakers.get(cue) ?? new Set<number>()).add(dialogue));
    const cues = [...speakers]
      .filter(([, { size }]) => size >= privacy.fewestDialogues)
      .map(([cue, { size }]) => [cue, size / all.length] as const);
    const usual = counts.find(([, count]) => count > values.length / 2)?.[0];
    return [[key, { values: counts.map(([value]) => value), cues, usual }] as const];
  });
}

/** Gives a shape's slots the values that the words spell, or nothing if one of them is missing. */
export type ValueFinder = (shape: readonly Act[], text: string) => Act[] | undefined;

/** It knows the values that training showed and those in the database. */
export function valueFinderOf(slots: KnownSlots, setting: Setting): ValueFinder {
  const database = databaseOf(setting);
  const known = new Map(
    slots.map(([key, { values, cues, usual }]) => {
      const [, slot] = JSON.parse(key) as [string, string];
      const listed = database?.rows.flatMap((row) => database.valueOf(row, slot) ?? []) ?? [];
      const byPhrase = new Map([...listed, ...values].map((value) => [phraseOf(value), value]));
      return [key, { byPhrase, cues: new Map(cues), usual }];
    }),
  );

  function matchesOf(key: string, words: readonly string[]): Match[] {
    const { byPhrase, cues } = known.get(key)!;
    const matches: Match[] = [];
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_VALUE); end++) {
        const value = byPhrase.get(words.slice(start, end).join(" "));
        const strength = end - start + (cues.get(words[start - 1] ?? "") ?? 0);
        if (value !== undefined) matches.push({ key, value, start, end, strength });
      }
    }
    return matches;
  }

  return (shape, text) => {
    const words = wordsOf(text);
    const keys = shape.flatMap((act) => slotEntries(act).map(([slot]) => keyOf(act.type, slot)));
    const wanted = keys.filter((key) => known.has(key));
    // The longest and best cued matches go first, and no word serves two slots.
    const taken: Match[] = [];
    for (const match of wanted
      .flatMap((key) => matchesOf(key, words))
      .sort((a, b) => b.strength - a.strength)) {
      const clashes = ({ key, start, end }: Match): boolean =>
        key === match.key || (start < match.end && match.start < end);
      if (!taken.some(clashes)) taken.push(match);
    }
    const valueAt = (key: string): string | undefined =>
      taken.find((match) => match.key === key)?.value ?? known.get(key)?.usual;
    if (wanted.some((key) => valueAt(key) === undefined)) return undefined;
    return shape.map((act) =>
      actOf(
        act.type,
        slotEntries(act).map(([slot]): SlotEntry => [slot, valueAt(keyOf(act.type, slot)) ?? null]),
      ),
    );
  };
}
