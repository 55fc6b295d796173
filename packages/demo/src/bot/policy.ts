import { type Act, actOf, type DatabaseRow } from "@turnwise/core-types";
import { DEMO_DATABASE, TRIP_SLOTS, type TripSlot } from "../timetable.ts";
import type { Enquiry } from "./enquiry.ts";

const EXAMPLES: Record<TripSlot, string> = { from: "downtown", to: "airport", time: "morning" };

function about(type: string, { trip }: Enquiry, slots: readonly TripSlot[]): Act {
  return actOf(
    type,
    slots.map((slot) => [slot, trip.get(slot)!.value]),
  );
}

function question(slot: TripSlot, withExample: boolean): Act[] {
  const request = actOf("request", [[slot, null]]);
  return withExample ? [request, actOf("example", [[slot, EXAMPLES[slot]]])] : [request];
}

function told(type: string, bus: DatabaseRow, columns: readonly string[]): Act {
  return actOf(
    type,
    ["name", ...columns].map((column) => [column, bus[column]!]),
  );
}

function noResult(enquiry: Enquiry): Act[] {
  const { trip } = enquiry;
  const hasRoute = DEMO_DATABASE.some(
    ({ from, to }) => from === trip.get("from")!.value && to === trip.get("to")!.value,
  );
  return [about("no-result", enquiry, TRIP_SLOTS), ...question(hasRoute ? "time" : "to", false)];
}

function results(enquiry: Enquiry): Act[] {
  const { offered, wantsLater, owed } = enquiry;
  const buses = enquiry.buses();
  if (buses.length === 0) return noResult(enquiry);
  const bus = offered ? (buses[buses.indexOf(offered) + Number(wantsLater)] ?? offered) : buses[0]!;
  const acts: Act[] = offered ? [] : [{ type: "searching" }];
  if (bus !== offered) acts.push(told("offer", bus, [...TRIP_SLOTS, "departs"]));
  else if (wantsLater) acts.push(about("no-result.later", enquiry, TRIP_SLOTS));
  return [...acts, ...[...owed].map((detail) => told("inform", bus, [detail])), { type: "anything-else" }];
}

/** What moves the call on: check what is doubtful, ask for what is missing, then give results. */
export function nextActs(enquiry: Enquiry, withExample: boolean): Act[] {
  const [doubtful] = enquiry.slotsThatAre("doubtful");
  if (doubtful !== undefined) return [about("explicit-confirm", enquiry, [doubtful])];
  const trusted = enquiry.slotsThatAre("trusted");
  const readBack = trusted.length > 0 ? [about("implicit-confirm", enquiry, trusted)] : [];
  const missing = TRIP_SLOTS.find((slot) => !enquiry.trip.has(slot));
  return [...readBack, ...(missing === undefined ? results(enquiry) : question(missing, withExample))];
}
