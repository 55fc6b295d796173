import { FeatureBag } from "../../training/feature-bag.ts";
import { situationFeatures } from "../situation/features.ts";
import type { Situation } from "../situation/situation.ts";

export function forecastFeatures(situation: Situation): FeatureBag {
  return new FeatureBag(situationFeatures(situation));
}
