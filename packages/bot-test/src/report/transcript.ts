import { type Dialogue, formatActs, type Goal, sameMeaning, type Turn } from "@turnwise/core-types";
import { bestFirst } from "@turnwise/dialogue";

const LONGEST_LINE = 400;

/** A bot's words stay on their own line, so that they cannot pass for another turn. */
function oneLine(text: string): string {
  const flat = text.replace(/\s+/g, " ");
  return flat.length > LONGEST_LINE ? `${flat.slice(0, LONGEST_LINE)}…` : flat;
}

function goalLine({ constraints, requests }: Goal): string {
  const wishes = Object.entries(constraints).map((wish) => wish.join("="));
  return `goal:   ${wishes.join(", ") || "anything"}${requests.length > 0 ? `; to know ${requests.join(", ")}` : ""}`;
}

function turnLine({ speaker, text = "", acts, heard, bargeIn }: Turn): string {
  const [best] = bestFirst(heard ?? []);
  const isMisheard = speaker === "user" && !sameMeaning(best?.acts ?? [], acts ?? []);
  const notes = [
    acts === undefined ? "outside the grammar" : formatActs(acts) || (text ? "no meaning" : "silence"),
    bargeIn && `broke in during act ${bargeIn.afterActs}`,
    isMisheard && `heard as ${formatActs(best?.acts ?? []) || "nothing"}`,
  ];
  const words = [oneLine(text), `[${oneLine(notes.filter(Boolean).join("; "))}]`].filter(Boolean);
  return `${speaker === "system" ? "bot:   " : "caller:"} ${words.join("  ")}`;
}

const ENDINGS = { closed: "the bot hung up", "hung-up": "the caller hung up", "turn-limit": "cut short" };

/** A call for people to read: its goal, then a line for each turn with its words and its acts. */
export function transcriptOf({ goal, turns, ending }: Dialogue): string {
  return [goal && goalLine(goal), ...turns.map(turnLine), ending && `(${ENDINGS[ending]})`]
    .filter(Boolean)
    .join("\n");
}
