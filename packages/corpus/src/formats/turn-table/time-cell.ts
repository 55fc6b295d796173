import { InputError } from "@turnwise/core-types";
import { shown } from "@turnwise/numerics";
import { decimalNumber } from "../../tables/numbers.ts";

const SECONDS_IN_DAY = 86_400;

/** No dialogue lasts this long, so a larger number counts from 1970: in seconds, or past the second, in milliseconds. */
const EPOCH_SECONDS = 1e8;
const EPOCH_MILLISECONDS = 1e11;

/** A day in 1982, as spreadsheets number them. */
const FIRST_SERIAL_DATE = 30_000;

const ISO_DATE = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ]/;
const CLOCK =
  /(?:^|[T\s])(\d{1,2}):(\d\d)(?::(\d\d))?([.,]\d+)?\s?([ap]\.?m\.?)?\s?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/i;

export interface Time {
  readonly seconds: number;
  /**
   * What it counts from: the dialogue's start, 1970, or midnight.
   * A date such as 01/02/2024 could be either of two days, so only its time of day is read.
   */
  readonly since: "start" | "epoch" | "midnight";
}

function numericTime(number: number): Time {
  if (number < EPOCH_SECONDS) return { seconds: number, since: "start" };
  return { seconds: number < EPOCH_MILLISECONDS ? number : number / 1000, since: "epoch" };
}

export function parseTimeCell(cell: string): Time {
  const number = decimalNumber(cell);
  if (number !== undefined && number >= 0) return numericTime(number);
  const clock = CLOCK.exec(cell);
  if (clock === null) {
    throw new InputError(
      `expected seconds, or a time such as 00:01:15 or 2024-03-01 09:30:15, got ${shown(cell)}`,
    );
  }
  const [, first, second, third, fractionText = "0", half, zoneHours = "0", zoneMinutes = "0"] = clock;
  const fraction = decimalNumber(fractionText)!;
  if (third === undefined && half === undefined && clock.index === 0) {
    return { seconds: Number(first) * 60 + Number(second) + fraction, since: "start" };
  }
  const hours = half === undefined ? Number(first) : (Number(first) % 12) + (/^p/i.test(half) ? 12 : 0);
  const ofDay = hours * 3600 + Number(second) * 60 + Number(third ?? 0) + fraction;
  const date = ISO_DATE.exec(cell);
  if (date === null) return { seconds: ofDay, since: "midnight" };
  const zone = Number(zoneHours) * 3600 + (zoneHours.startsWith("-") ? -60 : 60) * Number(zoneMinutes);
  const midnight = Date.UTC(Number(date[1]), Number(date[2]) - 1, Number(date[3])) / 1000;
  return { seconds: midnight + ofDay - zone, since: "epoch" };
}

/** No dialogue opens hours into itself, so such a number counts something else: in a spreadsheet, days. */
export function checkOpening(opening: Time | undefined): void {
  if (opening?.since !== "start" || opening.seconds < FIRST_SERIAL_DATE) return;
  throw new InputError(
    `the dialogue opens at ${opening.seconds}, which could be seconds or a spreadsheet's number for a date. ` +
      "Write times as 2024-03-01 09:30:15, or as seconds from the dialogue's start",
  );
}

/** Seconds into a dialogue whose first time is `opening`. */
export function secondsInto(time: Time, opening: Time): number {
  if (time.since === "start") return time.seconds;
  const elapsed = time.seconds - opening.seconds;
  return Math.max(
    0,
    time.since === "midnight" && elapsed < -SECONDS_IN_DAY / 2 ? elapsed + SECONDS_IN_DAY : elapsed,
  );
}
