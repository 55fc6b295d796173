import type { DatabaseRow, Goal } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { DEMO_DATABASE, DETAILS, STOPS, TIMES } from "../timetable.ts";

const CHANCE_OF_ASKING = { fare: 0.5, duration: 0.25, stand: 0.15 };

function tripOn({ from, to, time }: DatabaseRow): Goal["constraints"] {
  return { from: from!, to: to!, time: time! };
}

/** Most callers want a trip that exists; some want a time or a place that no bus serves. */
export function drawGoal(random: Random): Goal {
  const constraints = { ...tripOn(random.pick(DEMO_DATABASE)) };
  if (random.chance(0.3)) constraints.time = random.chance(0.3) ? "dontcare" : random.pick(TIMES);
  if (random.chance(0.1)) constraints.to = random.pick(STOPS.filter((stop) => stop !== constraints.from));
  return { constraints, requests: DETAILS.filter((detail) => random.chance(CHANCE_OF_ASKING[detail])) };
}

/** The goal with another value for `slot`, as a caller settles for when no bus suits. */
export function changedGoal(goal: Goal, slot: "to" | "time", random: Random): Goal {
  const { from, to } = goal.constraints;
  const options = DEMO_DATABASE.filter((row) => row.from === from && (slot === "to" || row.to === to));
  return { ...goal, constraints: { ...goal.constraints, [slot]: random.pick(options)[slot]! } };
}
