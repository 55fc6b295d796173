import { type Act, foldValue, sameMeaning, slotEntries } from "@turnwise/core-types";
import {
  groupOf,
  hasSystemRole,
  hasUserRole,
  isDontCare,
  recentTurns,
  type SystemRole,
  type SystemState,
  systemRole,
  type UserRole,
} from "@turnwise/dialogue";

/** One way in which an answer makes no sense, given what the system had heard. */
export interface CoherenceRule {
  readonly title: string;
  /** It can apply only where users' acts have slots. */
  readonly readsSlots: boolean;
  isBroken(answer: readonly Act[], state: SystemState): boolean;
}

/** On weaker evidence a system may rightly act as if it had heard nothing. */
const CLEARLY_HEARD = 0.5;

/** On such evidence it has no cause to ask again. */
const SURELY_HEARD = 0.9;

const RESPONSIVE: readonly SystemRole[] = [
  "result",
  "no-result",
  "request",
  "select",
  "explicit-confirmation",
  "apology",
  "status",
];

function says({ domain }: SystemState, acts: readonly Act[], ...roles: readonly SystemRole[]): boolean {
  return roles.some((role) => hasSystemRole(domain, acts, role));
}

function justHeard({ domain, turn }: SystemState, ...roles: readonly UserRole[]): boolean {
  const best = turn?.speaker === "user" ? turn.meanings[0] : undefined;
  return (
    best !== undefined &&
    best.score >= CLEARLY_HEARD &&
    roles.some((role) => hasUserRole(domain, best.acts, role))
  );
}

function hasHeardAnything(state: SystemState): boolean {
  return recentTurns(state).some(
    (turn) => turn.speaker === "user" && turn.meanings.some(({ acts }) => acts.length > 0),
  );
}

function slotsIn(
  { domain }: SystemState,
  acts: readonly Act[],
  ...roles: readonly SystemRole[]
): [string, string | null][] {
  return acts
    .filter((act) => roles.some((role) => role === systemRole(domain, act)))
    .flatMap(slotEntries)
    .flatMap(([slot, value]) => (slot === domain.commandSlot ? [] : [[slot, value && foldValue(value)]]));
}

/** A confirmation may name one part of a group for another, as a stop for the place that was said. */
function confirmsUnheard(answer: readonly Act[], state: SystemState): boolean {
  const { domain, frame } = state;
  return slotsIn(state, answer, "explicit-confirmation", "implicit-confirmation").some(([slot, value]) => {
    const own = frame.slots.get(slot)?.beliefs ?? [];
    if (own.length > 0)
      return !!value && !own.some((belief) => [value, ""].includes(foldValue(belief.value)));
    return ![...frame.slots].some(
      ([other, { beliefs, echo }]) =>
        groupOf(domain, other) === groupOf(domain, slot) && (beliefs.length > 0 || echo !== undefined),
    );
  });
}

/** An outcome of the search, or a step back, opens every slot again. */
function asksForSettled(answer: readonly Act[], state: SystemState): boolean {
  return slotsIn(state, answer, "request", "explicit-confirmation").some(([slot, value]) => {
    const stated = state.frame.slots.get(slot)?.stated;
    if (!stated?.confirmed || stated.confidence < CLEARLY_HEARD) return false;
    if (value !== null && value !== foldValue(stated.value)) return false;
    const since = recentTurns(state, state.length - stated.at).flatMap((turn) =>
      turn.speaker === "system" ? turn.acts : [],
    );
    return !says(state, [...since, ...answer], "result", "no-result", "restart", "undo");
  });
}

function contradictsWish(answer: readonly Act[], state: SystemState): boolean {
  if (says(state, answer, "no-result")) return false;
  return slotsIn(state, answer, "result").some(([slot, value]) => {
    const { stated, beliefs: [best] = [] } = state.frame.slots.get(slot) ?? {};
    if (!value || !best?.value || best.probability < CLEARLY_HEARD || isDontCare(state.domain, best.value))
      return false;
    return value !== foldValue(best.value) && value !== foldValue(stated?.value ?? "");
  });
}

function leavesUnanswered(answer: readonly Act[], state: SystemState): boolean {
  if (!justHeard(state, "request")) return false;
  if (!says(state, answer, ...RESPONSIVE)) return true;
  const { requests, results } = state.frame;
  const told = slotsIn(state, answer, "result").map(([slot]) => slot);
  const asked = [...requests].filter(([, confidence]) => confidence >= CLEARLY_HEARD).map(([slot]) => slot);
  return results > 0 && told.length > 0 && asked.length > 0 && !asked.some((slot) => told.includes(slot));
}

/** Where a corpus has no N-best lists, nothing tells how well the system heard. */
function surelyHeard({ turn }: SystemState): boolean {
  return (
    turn?.speaker === "user" && turn.listed !== undefined && (turn.meanings[0]?.score ?? 0) >= SURELY_HEARD
  );
}

function asksForJustGiven(answer: readonly Act[], state: SystemState): boolean {
  if (!surelyHeard(state) || says(state, answer, "no-result", "restart", "undo")) return false;
  return slotsIn(state, answer, "request").some(
    ([slot]) => state.frame.slots.get(slot)?.stated?.at === state.length - 1,
  );
}

function goesInCircles(answer: readonly Act[], state: SystemState): boolean {
  const prompts = recentTurns(state, 4).filter((turn) => turn.speaker === "system");
  return (
    prompts.length === 2 &&
    prompts.every(({ acts }) => sameMeaning(acts, answer)) &&
    justHeard(state, "inform", "alternatives", "yes", "no") &&
    // Results whose values were not logged only look the same.
    (!says(state, answer, "result") || slotsIn(state, answer, "result").some(([, value]) => value))
  );
}

/** They catch only plain faults, so their estimate of Coherence is likely to be kinder than a person's. */
export const COHERENCE_RULES: readonly CoherenceRule[] = [
  { title: "Says nothing", readsSlots: false, isBroken: (answer) => answer.length === 0 },
  {
    title: "Greets in mid-dialogue",
    readsSlots: false,
    isBroken: (answer, state) =>
      says(state, answer, "greeting") &&
      state.prompt !== undefined &&
      justHeard(state, "inform", "request") &&
      !says(state, answer, "restart"),
  },
  {
    title: "Gives a result before hearing anything",
    readsSlots: false,
    isBroken: (answer, state) => says(state, answer, "result") && !hasHeardAnything(state),
  },
  {
    title: "Closes on a caller who wants more",
    readsSlots: false,
    isBroken: (answer, state) =>
      says(state, answer, "closing") &&
      !says(state, answer, "result", "no-result") &&
      justHeard(state, "inform", "request", "alternatives") &&
      !justHeard(state, "closing", "thanks", "no"),
  },
  {
    title: "Carries on after a goodbye",
    readsSlots: false,
    isBroken: (answer, state) =>
      justHeard(state, "closing") &&
      !justHeard(state, "inform", "request") &&
      says(state, answer, "request", "result") &&
      !says(state, answer, "closing"),
  },
  { title: "Leaves a question unanswered", readsSlots: false, isBroken: leavesUnanswered },
  {
    title: "Fails to understand what it surely heard",
    readsSlots: false,
    isBroken: (answer, state) =>
      says(state, answer, "apology") &&
      !says(state, answer, "result", "no-result", "explicit-confirmation", "implicit-confirmation") &&
      surelyHeard(state) &&
      justHeard(state, "inform", "request", "alternatives") &&
      !justHeard(state, "no"),
  },
  { title: "Says the same a third time, whatever it hears", readsSlots: true, isBroken: goesInCircles },
  { title: "Asks for what it has just been told", readsSlots: true, isBroken: asksForJustGiven },
  { title: "Confirms a value that it never heard", readsSlots: true, isBroken: confirmsUnheard },
  { title: "Asks for what the caller has confirmed", readsSlots: true, isBroken: asksForSettled },
  { title: "Gives a result against what it heard", readsSlots: true, isBroken: contradictsWish },
];

/** The first rule that an answer breaks. With none, the rules take it to be coherent. */
export function faultOf(answer: readonly Act[], state: SystemState, hasSlots: boolean): string | undefined {
  return COHERENCE_RULES.find((rule) => (hasSlots || !rule.readsSlots) && rule.isBroken(answer, state))
    ?.title;
}
