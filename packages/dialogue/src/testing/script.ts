import { parseActs } from "@turnwise/core-types";

/**
 * A dialogue from lines such as "S hello & request(from)" and "U inform(from=oakland) | from oakland".
 * "U2" barges in after two acts, and "U ?" is speech outside the grammar.
 */
export function script(id, ...lines) {
  const turns = lines.map((line) => {
    const [, side, afterActs, acts, text] = /^([SU])(\d*) ?(.*?)(?: ?\| (.*))?$/.exec(line);
    return {
      speaker: side === "S" ? "system" : "user",
      ...(acts === "?" ? {} : { acts: parseActs(acts) }),
      ...(text === undefined ? {} : { text }),
      ...(afterActs ? { bargeIn: { afterActs: Number(afterActs) } } : {}),
    };
  });
  return { id, turns };
}

/** An N-best list from `{ "inform(a=b)": 0.7 }`. */
export function nBest(scores) {
  return Object.entries(scores).map(([acts, score]) => ({ acts: parseActs(acts), score }));
}
