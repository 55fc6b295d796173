import { isRecord } from "@turnwise/numerics";
import type { Format } from "./format.ts";

/** The format that a JSON value's fields show it to be in, if any. */
export function jsonFormatOf(value: unknown): Format | undefined {
  if (!isRecord(value)) return undefined;
  if ("events" in value && !("turns" in value)) return "rasa";
  if (!Array.isArray(value.turns)) return undefined;
  if ("id" in value || !("dialogue_id" in value)) return "session-id" in value ? "dstc2" : "native";
  const hasFrames = value.turns.some((turn) => isRecord(turn) && "frames" in turn);
  if (hasFrames || "services" in value) return "sgd";
  const hasUtterances = value.turns.some((turn) => isRecord(turn) && "utterance" in turn);
  return hasUtterances || "data_split" in value ? "convlab" : "native";
}
