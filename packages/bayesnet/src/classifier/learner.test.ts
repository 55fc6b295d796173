import { describeLearner } from "@turnwise/test-kit";
import { bayesnet } from "./learner.ts";

const module = new URL("../index.ts", import.meta.url);
describeLearner("bayesnet", bayesnet, { module });
describeLearner("bayesnet with two parents", bayesnet, {
  module,
  exportName: "bayesnet",
  fitOptions: { maxParents: 2, startFromNaiveBayes: false },
});
