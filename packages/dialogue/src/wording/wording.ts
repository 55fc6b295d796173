import { type Act, foldValue, formatActs, type Speaker } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { type Field, fieldsOf, signatureOf } from "../training/fields.ts";
import type { Method, Storable } from "../training/method.ts";
import { countSharing } from "../training/privacy.ts";
import type { TrainingSet } from "../training/training-set.ts";
import { fillTemplate, type Template, templateOf } from "./template.ts";

interface CountedTemplate extends Template {
  readonly count: number;
}

interface WordingData {
  /** By speaker and the turn's fields. */
  readonly templates: readonly (readonly [string, readonly CountedTemplate[]])[];
  /** For each field and value, its share of the times that the field's value was spelt out. */
  readonly spelt: readonly (readonly [string, number])[];
}

/** The share given to a value that was never spelt out, so that it still fills a gap when no wording is its own. */
const UNSPELT_SHARE = 0.0005;

function templateKey(speaker: Speaker, fields: readonly Field[] | undefined): string {
  return `${speaker} ${signatureOf(fields)}`;
}

function speltKey(speaker: Speaker, key: string, folded: string): string {
  return `${speaker} ${key}${folded}`;
}

/** Gives turns words, from templates that enough logged dialogues share. */
export class Wording implements Storable {
  readonly #data: WordingData;
  readonly #templates: ReadonlyMap<string, readonly CountedTemplate[]>;
  readonly #spelt: ReadonlyMap<string, number>;

  constructor(data: WordingData) {
    this.#data = data;
    this.#templates = new Map(data.templates);
    this.#spelt = new Map(data.spelt);
  }

  /** Where the logs have no wording for an act, its notation stands in. Silence may have no words at all. */
  say(speaker: Speaker, acts: readonly Act[] | undefined, random: Random): string {
    if (acts === undefined || acts.length === 0) return this.#phrase(speaker, acts, random) ?? "";
    const phrases: string[] = [];
    for (let start = 0, end = acts.length; start < acts.length; ) {
      const run = acts.slice(start, end);
      const phrase =
        this.#phrase(speaker, run, random) ??
        // Some acts are only ever worded after the turn's first, as a fact is after the name of what it is about.
        (start > 0 ? this.#phrase(speaker, [acts[0]!, ...run], random) : undefined) ??
        (run.length === 1 ? formatActs(run) : undefined);
      if (phrase === undefined) end--;
      else {
        phrases.push(phrase);
        [start, end] = [end, acts.length];
      }
    }
    return phrases.join(" ");
  }

  toData(): WordingData {
    return this.#data;
  }

  /** Weighs each template by how often it would have met these values, so "any" is not worded "dontcare food". */
  #phrase(speaker: Speaker, acts: readonly Act[] | undefined, random: Random): string | undefined {
    const fields = acts && fieldsOf(acts);
    const templates = this.#templates.get(templateKey(speaker, fields));
    if (templates === undefined) return undefined;
    const values = fields?.map(({ value }) => foldValue(value ?? "")) ?? [];
    const shares = values.map((value, at) => this.#spelt.get(speltKey(speaker, fields![at]!.key, value)));
    const weights = templates.map(({ pieces, fixed, count }) => {
      if (fixed.some(([field, value]) => values[field] !== value)) return 0;
      let weight = count;
      for (const piece of pieces)
        if (typeof piece !== "string") weight *= shares[piece.field] ?? UNSPELT_SHARE;
      return weight;
    });
    if (!weights.some((weight) => weight > 0)) return undefined;
    return fillTemplate(templates[random.weighted(weights)]!, fields ?? []);
  }
}

function mine({ dialogues, privacy }: TrainingSet): WordingData {
  const speltByField = new Map<string, number>();
  const speltByValue = new Map<string, { field: string; count: number }>();
  const wordingsByDialogue = dialogues.map(({ turns }) =>
    turns.flatMap(({ speaker, acts, text }) => {
      if (!text?.trim()) return [];
      const fields = acts && fieldsOf(acts);
      const template = templateOf(text.trim(), fields ?? []);
      for (const piece of template.pieces) {
        if (typeof piece === "string") continue;
        const { key, value } = fields![piece.field]!;
        const field = speltKey(speaker, key, "");
        speltByField.set(field, 1 + (speltByField.get(field) ?? 0));
        if (!privacy.allowsValue(value!)) continue;
        const spelt = speltKey(speaker, key, foldValue(value!));
        speltByValue.set(spelt, { field, count: 1 + (speltByValue.get(spelt)?.count ?? 0) });
      }
      return [JSON.stringify([templateKey(speaker, fields), template])];
    }),
  );
  const templates = new Map<string, CountedTemplate[]>();
  for (const [wording, count] of countSharing(wordingsByDialogue)) {
    if (count < privacy.fewestDialogues) continue;
    const [signature, template] = JSON.parse(wording) as [string, Template];
    if (!templates.has(signature)) templates.set(signature, []);
    templates.get(signature)!.push({ ...template, count });
  }
  const spelt = [...speltByValue].map(
    ([key, { field, count }]) => [key, count / speltByField.get(field)!] as const,
  );
  return { templates: [...templates], spelt };
}

export const minedWording: Method<Wording> = {
  lacks: () => undefined,
  train: (set) => new Wording(mine(set)),
  // Where both have a wording for the same acts, the newer is how the system speaks now.
  update(wording, set) {
    const [older, newer] = [wording.toData(), mine(set)];
    const templates = new Map(newer.templates);
    for (const [key, olderOnes] of older.templates) {
      const newerOnes = templates.get(key) ?? [];
      const suitsAll = newerOnes.some(({ fixed }) => fixed.length === 0);
      templates.set(key, [...newerOnes, ...olderOnes.filter(({ fixed }) => !suitsAll || fixed.length > 0)]);
    }
    return new Wording({ templates: [...templates], spelt: [...new Map([...older.spelt, ...newer.spelt])] });
  },
  load: (data) => new Wording(data as WordingData),
};
