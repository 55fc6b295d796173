import type { Dialogue } from "@turnwise/core-types";
import type { Setting } from "@turnwise/dialogue";

/** A domain's tables list their entries as they were found, which differs from split to split. */
function inOrder(_key: string, value: unknown): unknown {
  const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
  return isTable ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;
}

/**
 * Remembers what `compute` gives for each dialogue, as the splits share their dialogues. A split whose training
 * part suggests another domain computes it afresh.
 */
export function oncePerDialogue<Value>(
  compute: (dialogue: Dialogue, setting: Setting) => Value,
): (setting: Setting) => (dialogue: Dialogue) => Value {
  let latest = { key: "", values: new WeakMap<Dialogue, Value>() };
  return (setting) => {
    const key = JSON.stringify([setting.domain, setting.hearing], inOrder);
    if (key !== latest.key) latest = { key, values: new WeakMap() };
    const { values } = latest;
    return (dialogue) => {
      if (!values.has(dialogue)) values.set(dialogue, compute(dialogue, setting));
      return values.get(dialogue)!;
    };
  };
}
