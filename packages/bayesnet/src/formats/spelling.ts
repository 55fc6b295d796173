import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";

// Other programs cannot read every name: pyAgrum's BIF has no quotes, and XML loses spaces and control characters.
// Such a name is written as a plain stand-in, with a property beside it from which our readers restore it.

export interface Spelled {
  readonly name: string;
  readonly states: readonly string[];
  /** Lines such as `turnwise_state_0 = "<5"`. */
  readonly properties: readonly string[];
}

type Named = Omit<Spelled, "properties">;
type Readable = (name: string, isState: boolean) => boolean;

const SIGNS = new Map([
  ["<=", "le"],
  [">=", "ge"],
  ["<", "lt"],
  [">", "gt"],
  ["+", "plus"],
]);

function standIns(names: readonly string[], isReadable: (name: string) => boolean): string[] {
  const taken = new Set(names);
  return names.map((name, index) => {
    if (isReadable(name)) return name;
    const letters = name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .replace(/[<>]=?|\+/g, (sign) => SIGNS.get(sign)!)
      .replace(/[^\w.-]+/g, "_");
    let standIn = isReadable(letters) ? letters : `_${letters}`;
    while (taken.has(standIn)) standIn += `_${index}`;
    taken.add(standIn);
    return standIn;
  });
}

/** Printable ASCII between quotes, with any other code unit as `%u00e9`: pyAgrum ends a property at any ";". */
function quoted(name: string): string {
  const escaped = (unit: string): string => `%u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${name.replace(/[^ -~]|[";%\\]| (?= )/g, escaped)}"`;
}

/** Some variables, or the network itself as one with no states, in names that a format can hold. */
export function spell(originals: readonly Named[], isReadable: Readable): Spelled[] {
  const names = standIns(
    originals.map(({ name }) => name),
    (name) => isReadable(name, false),
  );
  return originals.map((original, index) => {
    const name = names[index]!;
    const states = standIns(original.states, (state) => isReadable(state, true));
    const properties = original.states.flatMap((state, at) =>
      state === states[at] ? [] : [`turnwise_state_${at} = ${quoted(state)}`],
    );
    if (name !== original.name) properties.unshift(`turnwise_name = ${quoted(original.name)}`);
    return { name, states, properties };
  });
}

export function restore(spelled: Spelled): Named {
  const restored = { name: spelled.name, states: [...spelled.states] };
  for (const property of spelled.properties) {
    const match = /^turnwise_(?:name|state_(\d+)) = "([^"]*)"$/.exec(property);
    if (match === null) continue;
    const [, state, text] = match;
    const name = text!.replace(/%u([\da-f]{4})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    if (state === undefined) restored.name = name;
    else if (Number(state) < restored.states.length) restored.states[Number(state)] = name;
    else throw new InputError(`the property ${shown(property)} names a state that is not declared`);
  }
  return restored;
}
