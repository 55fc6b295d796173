import type { CallOptions } from "@turnwise/dialogue";
import type { CallerOptions } from "../options.ts";

export function callOptionsOf({ noise, bargeIn, behaviour, turnLimit }: CallerOptions): CallOptions {
  return { noise: noise === false ? 0 : noise, bargeIn, behaviour, turnLimit };
}
