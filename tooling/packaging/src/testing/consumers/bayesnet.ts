import { formatXmlBif, JunctionTree, Network, parseXmlBif } from "@turnwise/bayesnet";

const network = new Network([
  { name: "rain", states: ["yes", "no"], table: [0.2, 0.8] },
  { name: "grass", states: ["wet", "dry"], parents: ["rain"], table: [0.9, 0.1, 0.3, 0.7] },
]);
const tree = new JunctionTree(parseXmlBif(formatXmlBif(network)));
console.log(tree.query({ given: { grass: "wet" }, ask: ["rain"] }).posteriors.rain.yes.toFixed(4));

// @ts-expect-error The types are there, and are not `any`.
tree.absent;
