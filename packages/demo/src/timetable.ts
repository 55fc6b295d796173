import type { DatabaseRow } from "@turnwise/core-types";

/** What a caller must say before the bot can search, in the order that it asks. */
export const TRIP_SLOTS = ["from", "to", "time"] as const;

export type TripSlot = (typeof TRIP_SLOTS)[number];

/** What a caller may ask about a bus on offer. */
export const DETAILS = ["fare", "duration", "stand"] as const;

export const TIMES = ["morning", "afternoon", "evening"] as const;

/** In pairs that sound alike. */
export const STOP_PAIRS = [
  ["oakland", "oakmont"],
  ["downtown", "uptown"],
  ["fairview", "fairfield"],
  ["airport", "newport"],
] as const;

export const STOPS: readonly string[] = STOP_PAIRS.flat();

type Route = readonly [one: string, other: string, minutes: number, buses: readonly number[]];

/** Each route runs both ways, with so many buses in the morning, the afternoon and the evening. */
const ROUTES: readonly Route[] = [
  ["downtown", "airport", 40, [2, 2, 2]],
  ["downtown", "oakland", 15, [2, 2, 1]],
  ["downtown", "fairview", 25, [2, 1, 1]],
  ["downtown", "oakmont", 30, [1, 1, 0]],
  ["downtown", "newport", 35, [1, 1, 1]],
  ["oakland", "airport", 50, [1, 1, 1]],
  ["uptown", "oakland", 10, [2, 1, 1]],
  ["uptown", "fairfield", 20, [1, 1, 0]],
  ["uptown", "airport", 45, [1, 0, 1]],
  ["fairview", "oakland", 20, [1, 1, 0]],
  ["fairfield", "newport", 25, [1, 0, 1]],
  ["oakmont", "newport", 15, [1, 1, 0]],
];

/** The hour of the first bus in each of `TIMES`. Later ones follow two hours apart. */
const FIRST_HOURS = [7, 1, 6];

function rowsOf([one, other, minutes, buses]: Route, route: number): DatabaseRow[] {
  const directions = [
    [one, other],
    [other, one],
  ] as const;
  const trips = directions.flatMap(([from, to], direction) =>
    TIMES.flatMap((time, period) =>
      Array.from({ length: buses[period]! }, (_, bus) => ({
        from,
        to,
        time,
        departs: `${FIRST_HOURS[period]! + 2 * bus}:${10 + 15 * ((route + direction) % 4)}`,
        duration: `${minutes} minutes`,
        fare: `$${(1 + Math.ceil(minutes / 15) * 0.75).toFixed(2)}`,
        stand: "ABCD"[(route + 2 * direction) % 4]!,
      })),
    ),
  );
  return trips.map((trip, index) => ({ name: String(100 * (route + 1) + index + 1), ...trip }));
}

/** The timetable of an invented town: a row for each bus, named by its number. */
export const DEMO_DATABASE: readonly DatabaseRow[] = ROUTES.flatMap(rowsOf);

export function isTripSlot(slot: string): slot is TripSlot {
  return (TRIP_SLOTS as readonly string[]).includes(slot);
}
