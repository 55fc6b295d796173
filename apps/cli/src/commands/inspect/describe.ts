import type { Corpus, Dialogue, Speaker, Turn } from "@turnwise/core-types";
import {
  type Domain,
  entryOf,
  groupOf,
  hasResults,
  type Inventory,
  inventoryOf,
  METHODS,
  SYSTEM_ROLES,
  type TrainingSet,
  USER_ROLES,
} from "@turnwise/dialogue";
import { aligned, counted } from "../../io/terminal.ts";

const SPEAKERS = ["system", "user"] as const;

function counts({ dialogues, officialSplit }: Corpus): string {
  const turns = dialogues.flatMap((dialogue) => dialogue.turns);
  const withDialogues = (test: (dialogue: Dialogue) => unknown): number => dialogues.filter(test).length;
  const withTurns = (side: Speaker, test: (turn: Turn) => unknown = () => true): number =>
    turns.filter((turn) => turn.speaker === side && test(turn)).length;
  return aligned([
    ["dialogues", dialogues.length],
    ...Object.entries(officialSplit ?? {}).map(([part, ids]) => [
      `  in the official ${part} part`,
      ids.length,
    ]),
    ["  with a goal", withDialogues(({ goal }) => goal)],
    ["  marked as a success", withDialogues(({ success }) => success)],
    ["system turns", withTurns("system")],
    ["  with acts", withTurns("system", ({ acts }) => acts?.length)],
    ["  with times", withTurns("system", ({ start, end }) => start !== undefined && end !== undefined)],
    ["user turns", withTurns("user")],
    ["  with acts", withTurns("user", ({ acts }) => acts?.length)],
    ["  silent", withTurns("user", ({ acts }) => acts?.length === 0)],
    ["  unknown", withTurns("user", ({ acts }) => acts === undefined)],
    ["  with text", withTurns("user", ({ text }) => text)],
    ["  with N-best words", withTurns("user", ({ asr }) => asr)],
    ["  with N-best meanings", withTurns("user", ({ heard }) => heard)],
    [
      "  with a hypothesis marked correct",
      withTurns("user", ({ heard }) => heard?.some(({ correct }) => correct)),
    ],
    ["  barge-ins", withTurns("user", ({ bargeIn }) => bargeIn)],
    ["  barge-ins with N-best meanings", withTurns("user", ({ bargeIn, heard }) => bargeIn && heard)],
  ]);
}

function roleOf(domain: Domain, speaker: Speaker, type: string): string | undefined {
  return entryOf<string>(speaker === "system" ? domain.systemRoles : domain.userRoles, type);
}

export function unplacedTypes(domain: Domain, inventory: Inventory, speaker: Speaker): string[] {
  return [...inventory[speaker].types.keys()]
    .filter((type) => roleOf(domain, speaker, type) === undefined)
    .sort();
}

function actTable(domain: Domain, inventory: Inventory, speaker: Speaker): string {
  const rows = [...inventory[speaker].types]
    .sort(([, a], [, b]) => b.count - a.count)
    .map(([type, { count }]) => [type, count, roleOf(domain, speaker, type) ?? "(not placed)"]);
  const hint = `\n  Roles for a domain file: ${(speaker === "system" ? SYSTEM_ROLES : USER_ROLES).join(", ")}`;
  if (rows.length === 0) return "  none";
  return (
    aligned([["type", "count", "role"], ...rows]) +
    (unplacedTypes(domain, inventory, speaker).length > 0 ? hint : "")
  );
}

function slotTable(domain: Domain, { system, user }: Inventory): string {
  const slots = [...new Set([...system.slots.keys(), ...user.slots.keys()])].sort();
  if (slots.length === 0) return "  none";
  const rows = slots.map((slot) => [
    slot,
    system.slots.get(slot)?.count ?? 0,
    user.slots.get(slot)?.count ?? 0,
    groupOf(domain, slot) === slot ? "" : groupOf(domain, slot),
  ]);
  return aligned([["slot", "system", "user", "group"], ...rows]);
}

function support(set: TrainingSet): string {
  const { dialogues, domain } = set;
  const needs = (isMet: boolean, need: string): string | undefined => (isMet ? undefined : need);
  const { recognizer, caller, manager, channel } = METHODS;
  const lacking: [string, string | undefined][] = [
    ["a recognizer", recognizer.default!.lacks(set)],
    ["the barge-in paper's recognizer", recognizer.bayes!.lacks(set)],
    ["a caller", caller.default!.lacks(set)],
    ["a manager", manager.default!.lacks(set)],
    ["simulated recognition errors", channel.default!.lacks(set)],
    [
      "simulated barge-ins",
      needs(
        dialogues.some(({ turns }) => turns.some(({ bargeIn }) => bargeIn)),
        "user turns with `bargeIn`",
      ),
    ],
    ["testing on held-out dialogues", needs(dialogues.length > 1, "at least two dialogues")],
    [
      "measuring recognition",
      needs(!dialogues.some(({ selfLabelled }) => selfLabelled), "acts that are not a system's own guess"),
    ],
    ["measuring success", needs(hasResults(domain), 'a system act type with the role "result"')],
  ];
  return aligned(
    lacking.map(([what, need]) => [
      need === undefined ? "yes" : "no",
      what,
      need === undefined ? "" : `needs ${need}`,
    ]),
  );
}

export function describeCorpus(corpus: Corpus, set: TrainingSet): string {
  const inventory = inventoryOf(corpus.dialogues);
  const { domain, database } = set;
  const kind = corpus.dialogues.some(({ synthetic }) => synthetic) ? ", synthetic" : "";
  const rows = database === undefined ? "" : `; database: ${counted(database.length, "row")}`;
  return [
    `${corpus.name} (format: ${corpus.format}${kind}; domain: ${domain.name}${rows})\n${counts(corpus)}`,
    ...SPEAKERS.map(
      (speaker) =>
        `${speaker === "system" ? "System" : "User"} acts\n${actTable(domain, inventory, speaker)}`,
    ),
    `Slots\n${slotTable(domain, inventory)}`,
    `It can support\n${support(set)}`,
  ].join("\n\n");
}
