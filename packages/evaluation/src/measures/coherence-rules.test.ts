import { parseActs } from "@turnwise/core-types";
import { inferDomain, systemStates } from "@turnwise/dialogue";
import { expect, it } from "vitest";
import { said, spoke } from "../comparison/testing/calls.ts";
import { COHERENCE_RULES, faultOf } from "./coherence-rules.ts";

/** The sides take turns, the system first; the last line is the answer. */
function faultIn(...lines) {
  const turns = lines.map((acts, at) => (at % 2 === 0 ? said(acts) : spoke(acts)));
  const dialogue = { id: "x", turns };
  const setting = { domain: inferDomain([dialogue]), hearing: { asr: false, heard: true } };
  return faultOf(parseActs(lines.at(-1)), systemStates(dialogue, setting, "manager").at(-2), true);
}

const TOLD = ["request(to)", "inform(to=mull)"];
const CONFIRMED = [...TOLD, "expl-conf(to=mull)", "affirm"];
const ASKED = [...TOLD, "offer(name=a)", "request(fare)"];

/** For each rule in order: the dialogue so far, an answer that breaks it, and one that does not. */
const CASES = [
  [TOLD, "", "request(from)"],
  [TOLD, "hello", "restart & hello"],
  [["hello", ""], "offer(name=a)", "sorry & request(to)"],
  [TOLD, "bye", "canthelp(to=mull) & bye"],
  [["hello", "bye"], "request(to)", "bye"],
  [ASKED, "offer(name=a, time=nine)", "offer(name=a, fare=5)"],
  [TOLD, "sorry", "impl-conf(to=mull) & request(from)"],
  [["request(from)", "inform(to=mull)", "request(from)", "inform(to=mull)"], "request(from)", "request(day)"],
  [TOLD, "request(to)", "canthelp(to=mull) & request(to)"],
  [TOLD, "expl-conf(to=skye)", "expl-conf(to=Mull)"],
  [[...CONFIRMED, "request(from)", "inform(from=oban)"], "expl-conf(to=mull)", "restart & request(to)"],
  [TOLD, "offer(name=a, to=skye)", "offer(name=a, to=mull)"],
];

it.each(COHERENCE_RULES.map(({ title }, at) => [title, ...CASES[at]]))(
  "finds the fault: %s",
  (title, context, broken, sound) => {
    expect(faultIn(...context, broken)).toBe(title);
    expect(faultIn(...context, sound)).toBeUndefined();
  },
);
