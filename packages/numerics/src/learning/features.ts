import { InputError } from "@turnwise/core-types";
import { shown } from "../checked.ts";
import { type Features, type FeatureValue, type NamedFeatures, SparseVector } from "./learner.ts";

/** The largest size of a 32-bit float, in which features are held. */
const LARGEST_AMOUNT = 3.4e38;

export function isNamed(features: Features): features is NamedFeatures {
  return !(features instanceof SparseVector || features instanceof Float32Array);
}

export function forEachFeature(
  features: NamedFeatures,
  visit: (value: FeatureValue, name: string) => void,
): void {
  if (features instanceof Map) {
    features.forEach(visit);
    return;
  }
  const record = features as Readonly<Record<string, FeatureValue>>;
  for (const name of Object.keys(record)) visit(record[name], name);
}

function badAmount(value: unknown, column: string | number): InputError {
  return new InputError(
    `column ${shown(column)}: must be a finite number within ±${LARGEST_AMOUNT}, got ${shown(value)}`,
  );
}

export function checkValue(value: FeatureValue, name: string): void {
  if (typeof value === "number") {
    if (!(Math.abs(value) <= LARGEST_AMOUNT)) throw badAmount(value, name);
  } else if (typeof value !== "string" && typeof value !== "boolean" && value != null) {
    throw new InputError(
      `column ${shown(name)}: must be a number, a boolean, a string or null, got ${shown(value)}`,
    );
  }
}

function checkSparse({ indices, values }: SparseVector): void {
  if (indices.length !== values.length) {
    throw new InputError(`${indices.length} indices need as many values, got ${values.length}`);
  }
  for (let at = 0; at < indices.length; at++) {
    if (indices[at]! < 0) throw new InputError(`column ${indices[at]}: an index must be 0 or more`);
    if (!Number.isFinite(values[at])) throw badAmount(values[at], indices[at]!);
  }
}

/** Refuses NaN, Infinity and values of no known kind, naming the column. */
export function checkFeatures(features: Features): void {
  if (features instanceof SparseVector) checkSparse(features);
  else if (features instanceof Float32Array) {
    for (let at = 0; at < features.length; at++) {
      if (!Number.isFinite(features[at])) throw badAmount(features[at], at);
    }
  } else if (typeof features === "object" && features !== null) forEachFeature(features, checkValue);
  else throw new InputError(`features must be an object, a Map or a vector, got ${shown(features)}`);
}
