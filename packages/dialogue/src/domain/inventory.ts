import { type Act, type Dialogue, type Speaker, slotEntries } from "@turnwise/core-types";

export interface Usage {
  /** How many acts have this type, or this slot. */
  count: number;
  /** How many of them carry a value. */
  valued: number;
  /** How many of them name a slot with no value. */
  bare: number;
}

export interface SideInventory {
  readonly types: Map<string, Usage>;
  readonly slots: Map<string, Usage>;
}

/** The act types and slots that each side uses. */
export type Inventory = Readonly<Record<Speaker, SideInventory>>;

function note(usages: Map<string, Usage>, name: string, values: readonly (string | null)[]): void {
  const usage = usages.get(name) ?? { count: 0, valued: 0, bare: 0 };
  usage.count++;
  if (values.some((value) => value !== null)) usage.valued++;
  if (values.includes(null)) usage.bare++;
  usages.set(name, usage);
}

function noteActs(side: SideInventory, acts: readonly Act[]): void {
  for (const act of acts) {
    note(side.types, act.type, Object.values(act.slots ?? {}));
    for (const [slot, value] of slotEntries(act)) note(side.slots, slot, [value]);
  }
}

/** Counts what speakers meant and, on request, what the system thought that it heard. */
export function inventoryOf(dialogues: readonly Dialogue[], { withHeard = false } = {}): Inventory {
  const inventory: Inventory = {
    system: { types: new Map(), slots: new Map() },
    user: { types: new Map(), slots: new Map() },
  };
  for (const { turns } of dialogues) {
    for (const { speaker, acts = [], heard = [] } of turns) {
      noteActs(inventory[speaker], acts);
      if (withHeard) for (const hypothesis of heard) noteActs(inventory[speaker], hypothesis.acts);
    }
  }
  return inventory;
}
