import { type Act, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";

/** By act type, or by type and slot. `_` stands for the value. Earlier phrases are commoner. */
const PHRASES = new Map(
  Object.entries({
    hello: ["hello", "hi", "hi there", "good day"],
    affirm: ["yes", "yeah", "that's right", "correct", "yes please", "yep"],
    negate: ["no", "nope", "no no"],
    next: ["is there a later one", "next bus", "when is the one after that", "anything later"],
    repeat: ["say that again", "repeat", "sorry what was that", "could you repeat that"],
    help: ["help", "what can i say", "how does this work"],
    restart: ["start over", "start again", "can we start over"],
    thankyou: ["thank you", "thanks", "great thanks", "okay thank you"],
    bye: ["goodbye", "bye", "that's all bye"],
    "inform from": ["from _", "leaving from _", "i'm at _", "i need a bus from _", "starting at _"],
    "inform to": ["to _", "going to _", "i want to go to _", "i need to get to _"],
    "inform time": ["in the _", "this _", "tomorrow _", "some time in the _"],
    "request fare": ["how much is it", "what's the fare", "what does it cost", "the fare please"],
    "request duration": ["how long does it take", "how long is the ride", "what's the journey time"],
    "request stand": ["which stand is it", "where do i catch it", "what stand does it leave from"],
  }),
);

const BARE_ANSWERS = ["_", "_ please", "it's _"];
const ANY_TIME = ["any time", "i don't mind when", "whenever"];
const HESITATIONS = ["uh", "um", "well", "okay"];

const ASIDES = [
  "hang on a second",
  "can i talk to a person",
  "can i bring my bike",
  "no not you i'm on the phone",
  "oh come on",
  "i left my umbrella on the bus",
  "let me find a pen",
];

function favouringFirst(phrases: readonly string[], random: Random): string {
  return phrases[random.weighted(phrases.map((_, rank) => 1 / (rank + 1)))]!;
}

/** A caller's words for some acts. Only the slot that was `asked` for can be given as a bare value. */
export function phraseFor(acts: readonly Act[], random: Random, asked?: string): string {
  const parts = acts.flatMap((act) => {
    const entries = slotEntries(act);
    if (entries.length === 0) return favouringFirst(PHRASES.get(act.type)!, random);
    return entries.map(([slot, value]) => {
      if (value === "dontcare") return favouringFirst(ANY_TIME, random);
      const isBare = slot === asked && entries.length === 1 && random.chance(0.55);
      const phrases = isBare ? BARE_ANSWERS : PHRASES.get(`${act.type} ${slot}`)!;
      return favouringFirst(phrases, random).replace("_", value ?? "");
    });
  });
  return [...(random.chance(0.1) ? [random.pick(HESITATIONS)] : []), ...parts].join(" ");
}

/** Something that the bot's grammar has no meaning for. */
export function aside(random: Random): string {
  return random.pick(ASIDES);
}
