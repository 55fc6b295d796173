import { nBest, script } from "../../testing/script.ts";

export const PROMPT = "S hello & request(from) & example(from=downtown)";

/** `count` dialogues of one script, whose first reply has this N-best list if one is given. */
export function calls(count, lines, heard) {
  return Array.from({ length: count }, (_, index) => {
    const { id, turns } = script(`${lines.join()} ${index}`, ...lines);
    return {
      id,
      turns: turns.map((turn, at) => (at === 1 && heard ? { ...turn, heard: nBest(heard) } : turn)),
    };
  });
}
