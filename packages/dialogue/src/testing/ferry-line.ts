import { parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";

const PORTS = ["oban", "mull", "skye", "new haven"];

export const said = (acts) => ({ speaker: "system", acts: parseActs(acts) });

/** A spoken turn, heard rightly with this confidence. */
export function spoken(acts, text, score = 0.9) {
  const meant = parseActs(acts);
  return { speaker: "user", acts: meant, text, asr: [{ text, score }], heard: [{ acts: meant, score }] };
}

/**
 * Calls to a made-up ferry line with simple rules. It checks a port that it heard with confidence under 0.5,
 * and has no boat to Skye. Half of the callers break in on its example, and a third ask the fare.
 */
export function ferryCalls(count, seed = 1) {
  return Array.from({ length: count }, (_, index) => {
    const random = Random.fromSeed(seed).fork(index);
    const port = random.pick(PORTS);
    const score = random.pick([0.2, 0.3, 0.8, 0.95]);
    const bargeIn = random.chance(0.5) ? { afterActs: 3 } : undefined;
    const turns = [
      said("hello & request(to) & example(to=oban)"),
      { ...spoken(`inform(to=${port})`, `to ${port} please`, score), bargeIn },
    ];
    if (score < 0.5) turns.push(said(`expl-conf(to=${port})`), spoken("affirm", "yes"));
    turns.push(said(port === "skye" ? "canthelp(to=skye)" : `offer(name=${port} queen, to=${port})`));
    if (port !== "skye" && random.chance(1 / 3)) {
      turns.push(spoken("request(fare)", "how much is it"), said(`offer(name=${port} queen, fare=5)`));
    }
    turns.push(spoken("bye", "goodbye"), said("bye"));
    return { id: `ferry-${index}`, turns };
  });
}

/** The same calls with each user turn changed. */
export function withUserTurns(dialogues, change) {
  return dialogues.map((dialogue) => ({
    ...dialogue,
    turns: dialogue.turns.map((turn) => (turn.speaker === "user" ? change(turn) : turn)),
  }));
}
