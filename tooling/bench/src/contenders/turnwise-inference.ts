import { JunctionTree, Network } from "@turnwise/bayesnet";
import { servePosteriors } from "./serve-posteriors.ts";

await servePosteriors((variables) => {
  const tree = new JunctionTree(new Network(variables));
  return (given) => tree.query({ given }).posteriors;
});
