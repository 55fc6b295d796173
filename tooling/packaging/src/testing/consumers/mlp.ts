import { mlp } from "@turnwise/mlp";

const examples = Array.from({ length: 100 }, (_, at) =>
  at % 2 ? { features: { sky: "clear" }, label: "dry" } : { features: { sky: "cloudy" }, label: "wet" },
);
const classifier = mlp.fromData(mlp.fit(examples).toData());
const probabilities = [...classifier.probabilities({ sky: "cloudy" })];
console.log(classifier.labels[probabilities.indexOf(Math.max(...probabilities))]);
