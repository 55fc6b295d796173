import { formatActs, parseActs } from "@turnwise/core-types";
import { Random } from "@turnwise/numerics";
import { nBest } from "../../../testing/script.ts";
import { promptOf } from "../../../tracker/seats.ts";
import { systemStart, track } from "../../../tracker/state.ts";
import { trainingSetOf } from "../../../training/training-set.ts";
import { defaultRecognizer } from "../default-recognizer.ts";

const CITIES = ["Oslo", "Bergen", "New York", "Lima", "San Jose", "Cairo", "Delhi", "Quito", "Perth"];

export const system = (acts) => ({ speaker: "system", acts: parseActs(acts) });
export const user = (acts, text) => ({ speaker: "user", acts: parseActs(acts), text });

export function dialoguesOf(count, turnsOf) {
  return Array.from({ length: count }, (_, index) => ({
    id: `call ${index}`,
    turns: turnsOf(Random.fromSeed(index), index),
  }));
}

/** Typed bookings. */
export function typedTrips(count) {
  return dialoguesOf(count, (random) => {
    const [from, to, offered] = random.shuffled(CITIES);
    return [
      system("hello"),
      random.pick([
        user(`inform(from=${from}, to=${to})`, `from ${from} to ${to} please`),
        user(`inform(from=${from}, to=${to})`, `I go to ${to} from ${from}`),
        user(`inform(to=${to})`, `a ticket to ${to} please`),
        user(`inform(to=${to}) & request(time)`, `when can I go to ${to}`),
        user(`inform(from=${from})`, `I leave from ${from}`),
        user(`inform(via=${from}) & inform(via=${to})`, `stop at ${from} and at ${to}`),
      ]),
      system(`offer(to=${offered})`),
      random.pick([
        user(`inform(to=${offered})`, "that one will do"),
        user("request(fare)", "what is the fare"),
        user("request(time)", "when is it"),
        user("request(fare, time)", "when is it and what is the fare"),
      ]),
      system("reqmore"),
      random.pick([
        user("bye", "no goodbye"),
        user("affirm", "yes"),
        user("request(fare)", "the fare please"),
      ]),
    ];
  });
}

/** The same calls through a line that mishears Oslo as Lima, and makes a faint "yes" of a cough. */
export function spokenTrips(count) {
  const spoken = (turn) => {
    if (turn.speaker === "system") return turn;
    const acts = formatActs(turn.acts);
    const versions =
      acts.includes("to=Oslo") && turn.text.includes("Oslo") && !acts.includes("Lima")
        ? [
            [acts.replace("Oslo", "Lima"), turn.text.replace("Oslo", "Lima"), 0.5],
            [acts, turn.text, 0.4],
          ]
        : [[acts, turn.text, 0.9]];
    return {
      ...turn,
      asr: versions.map(([, text, score]) => ({ text: text.toLowerCase(), score })),
      heard: versions.map(([heard, , score]) => ({ acts: parseActs(heard), score, correct: heard === acts })),
    };
  };
  const cough = {
    speaker: "user",
    acts: [],
    asr: [{ text: "yes", score: 0.1 }],
    heard: [{ acts: parseActs("affirm"), score: 0.1, correct: false }],
  };
  return typedTrips(count).map(({ id, turns }, index) => ({
    id,
    turns: [...turns.map(spoken), ...(index % 3 === 0 ? [system("reqmore"), cough] : [])],
  }));
}

/** Trains a recognizer. `hear` takes words and meanings as `{ hypothesis: score }`, or text as typed. */
export function trained(dialogues, options = {}) {
  const set = trainingSetOf(dialogues, options);
  const recognizer = defaultRecognizer.train(set, Random.fromSeed(1));
  const stateOf = (words, { meanings = {}, prompt = "hello" } = {}) => {
    const scores = typeof words === "string" ? { [words]: 1 } : words;
    const start = systemStart(set.domain);
    const opened =
      prompt === "hello"
        ? start
        : track(track(start, promptOf(system("hello"))), { speaker: "user", meanings: [], words: [] });
    return track(track(opened, promptOf(system(prompt))), {
      speaker: "user",
      meanings: nBest(meanings),
      words: Object.entries(scores).map(([text, score]) => ({ text, score })),
    });
  };
  const hear = (words, context) => recognizer.recognize(stateOf(words, context))[0];
  return { set, recognizer, stateOf, hear };
}
