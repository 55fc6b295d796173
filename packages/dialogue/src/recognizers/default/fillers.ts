import { type Act, actsOf, foldValue, type SlotEntry, slotEntries } from "@turnwise/core-types";

/** One slot of one act type, with its value. An act without slots is a filler of the slot `undefined`. */
export interface Filler {
  readonly type: string;
  readonly slot: string | undefined;
  readonly value: string | null;
}

export interface ValuedFiller extends Filler {
  readonly slot: string;
  readonly value: string;
}

export function fillersOf(acts: readonly Act[]): Filler[] {
  const fillers: Filler[] = [];
  for (const act of acts) {
    const entries = slotEntries(act);
    if (entries.length === 0) fillers.push({ type: act.type, slot: undefined, value: null });
    for (const [slot, value] of entries) fillers.push({ type: act.type, slot, value });
  }
  return fillers;
}

export function valuedFillersOf(acts: readonly Act[]): ValuedFiller[] {
  return fillersOf(acts).filter((filler): filler is ValuedFiller => filler.value !== null);
}

/** Names a filler's place in a shape. */
export function itemOf({ type, slot }: Omit<Filler, "value">): string {
  return slot === undefined ? type : `${type}(${slot})`;
}

export function tripleOf(filler: Filler): string {
  return filler.value === null ? itemOf(filler) : `${itemOf(filler)}=${foldValue(filler.value)}`;
}

/** One slot of one act type, whose value is sought. */
export interface Gap {
  readonly type: string;
  readonly slot: string;
}

/** Each triple once, however often the acts repeat it. */
export function distinctFillersOf(acts: readonly Act[]): Filler[] {
  const fillers = fillersOf(acts);
  return fillers.length < 2
    ? fillers
    : [...new Map(fillers.map((filler) => [tripleOf(filler), filler])).values()];
}

/** The acts that hold some fillers, merged by type. */
export function actsOfFillers(fillers: readonly Filler[]): Act[] {
  return [...new Set(fillers.map(({ type }) => type))].flatMap((type) => {
    const own = fillers.filter((filler) => filler.type === type);
    const entries = own.flatMap(({ slot, value }): SlotEntry[] =>
      slot === undefined ? [] : [[slot, value]],
    );
    return [
      ...(entries.length < own.length ? [{ type }] : []),
      ...(entries.length > 0 ? actsOf(type, entries) : []),
    ];
  });
}
