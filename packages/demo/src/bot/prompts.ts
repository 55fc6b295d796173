import { type Act, slotEntries } from "@turnwise/core-types";

const QUESTIONS = new Map([
  ["from", "Where are you leaving from?"],
  ["to", "Where would you like to go?"],
  ["time", "What time of day do you want to travel?"],
]);

const FIXED_PROMPTS = new Map([
  ["hello", "Welcome to the Turnwise bus line."],
  ["sorry", "Sorry, I didn't get that."],
  ["help", "I can find a bus between two stops, and tell you its fare, journey time and stand."],
  ["restart", "Okay, let's start again."],
  ["searching", "Let me check the timetable."],
  ["anything-else", "Is there anything else you would like to know?"],
  ["bye", "Thank you for calling. Goodbye."],
]);

function tripOf(act: Act): string {
  const parts = slotEntries(act).map(([slot, value]) => {
    if (slot !== "time") return `${slot} ${value}`;
    return value === "dontcare" ? "at any time" : `in the ${value}`;
  });
  return parts.join(" ");
}

function detailOf({ name, fare, duration, stand, departs, from, to }: NonNullable<Act["slots"]>): string {
  if (fare) return `The fare on bus ${name} is ${fare}.`;
  if (duration) return `Bus ${name} takes ${duration}.`;
  if (stand) return `Bus ${name} leaves from stand ${stand}.`;
  if (from) return `Bus ${name} leaves from ${from}.`;
  return to ? `Bus ${name} goes to ${to}.` : `Bus ${name} leaves at ${departs}.`;
}

/** The bot's words for one act. */
export function promptFor(act: Act): string {
  const { type, slots = {} } = act;
  switch (type) {
    case "request":
      return QUESTIONS.get(Object.keys(slots)[0]!)!;
    case "example":
      return `For example, you can say ${Object.values(slots)[0]}.`;
    case "explicit-confirm":
      return `I think you want to travel ${tripOf(act)}. Is that right?`;
    case "implicit-confirm":
      return `Okay, ${tripOf(act)}.`;
    case "offer":
      return `Bus ${slots.name} leaves ${slots.from} for ${slots.to} at ${slots.departs} in the ${slots.time}.`;
    case "inform":
      return detailOf(slots);
    case "no-result":
      return `I'm afraid there is no bus ${tripOf(act)}.`;
    case "no-result.later":
      return `There is no later bus ${tripOf(act)}.`;
    default:
      return FIXED_PROMPTS.get(type)!;
  }
}
