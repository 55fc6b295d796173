import { type Act, foldValue, shapeOf, slotEntries } from "@turnwise/core-types";
import { type Domain, isDontCare, systemRole, userRole } from "../domain/domain.ts";
import { heldConstraints } from "../filling/held.ts";
import type { SystemState } from "../tracker/state.ts";

/** A probability in four steps: none or faint, doubtful, likely, sure. */
function level(probability = 0): number {
  return probability < 0.1 ? 0 : probability < 0.5 ? 1 : probability < 0.85 ? 2 : 3;
}

function few(count: number): number {
  return Math.min(count, 3);
}

/** The facts of a state that any choice is weighed against. */
function circumstancesOf(state: SystemState, suitableRows: number | undefined): string[] {
  const { domain, frame, prompt, reply, length } = state;
  const [top] = reply?.meanings ?? [];
  const heard = [...new Set(top?.acts.map((act) => userRole(domain, act) ?? act.type))].sort().join("+");
  const constraints = [...heldConstraints(state)];
  const weakest = Math.min(1, ...constraints.map(([slot]) => frame.slots.get(slot)!.beliefs[0]!.probability));
  const binding = constraints.filter(([, value]) => !isDontCare(domain, value)).length;
  const earlier = state.previous && heldConstraints(state.previous);
  const hasNews = constraints.some(([slot, value]) => earlier?.get(slot) !== value);
  const hasOffer = frame.results > 0;
  return [
    "always",
    `after ${kindOf(domain, prompt?.acts ?? [])} with news ${hasNews}`,
    `heard ${heard} ${level(top?.score)}`,
    `heard ${heard} after offer ${hasOffer}`,
    `weakest ${level(weakest)} offer ${hasOffer}`,
    `holds ${few(binding)} of ${few(constraints.length)} offer ${hasOffer}`,
    `rows ${suitableRows === undefined ? "?" : Math.ceil(Math.log2(1 + suitableRows) / 2)} offer ${hasOffer}`,
    `length ${Math.floor(Math.log2(1 + length))}`,
  ];
}

function slotFeatures(
  state: SystemState,
  role: string,
  slot: string,
  value: string | null,
  lastKind: string,
): string[] {
  const { frame } = state;
  const known = frame.slots.get(slot);
  const [best] = known?.beliefs ?? [];
  if (role !== "result") {
    const asked = few((known?.timesRequested ?? 0) + (known?.timesChecked ?? 0));
    return [
      `${role} belief ${level(best?.probability)} asked ${asked}`,
      `${role} belief ${level(best?.probability)} after ${lastKind}`,
      `${role} ${slot} belief ${level(best?.probability)}`,
    ];
  }
  const isRetold = value !== null && foldValue(frame.told.get(slot) ?? "") === foldValue(value);
  return [
    `tells requested ${level(frame.requests.get(slot))} again ${isRetold}`,
    `tells ${slot} belief ${level(best?.probability)} again ${isRetold}`,
  ];
}

function kindOf(domain: Domain, acts: readonly Act[]): string {
  return [...new Set(acts.map((act) => systemRole(domain, act) ?? act.type))].sort().join("+");
}

/** What practice can learn to like or dislike about saying some acts now. A name counts each time it is listed. */
export function choiceFeatures(
  state: SystemState,
  suitableRows: number | undefined,
): (shape: string, acts: readonly Act[]) => string[] {
  const { domain, frame, prompt } = state;
  const circumstances = circumstancesOf(state, suitableRows);
  const [lastShape, lastKind] = [shapeOf(prompt?.acts), kindOf(domain, prompt?.acts ?? [])];
  const kindFeatures = new Map<string, string[]>();
  return (shape, acts) => {
    const kind = kindOf(domain, acts);
    if (!kindFeatures.has(kind))
      kindFeatures.set(
        kind,
        circumstances.map((each) => `${kind} if ${each}`),
      );
    const features = [`shape ${shape} offer ${frame.results > 0}`, ...kindFeatures.get(kind)!];
    if (shape === lastShape) features.push(`${kind} again`);
    const told = new Set<string>();
    for (const act of acts) {
      const role = systemRole(domain, act) ?? act.type;
      for (const [slot, value] of role === "instruction" ? [] : slotEntries(act)) {
        features.push(...slotFeatures(state, role, slot, value, lastKind));
        if (role === "result") told.add(slot);
      }
    }
    for (const [slot, confidence] of frame.requests) {
      if (!told.has(slot)) features.push(`leaves a request ${level(confidence)} offer ${frame.results > 0}`);
    }
    return features;
  };
}
