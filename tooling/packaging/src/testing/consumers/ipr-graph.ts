import { IprGraph, type Step } from "@turnwise/ipr-graph";

const question: Step = { speaker: "system", act: "request(from)", attributes: [] };
const answer: Step = { speaker: "user", act: "inform(from)", attributes: ["from"] };
console.log(
  IprGraph.fit([[question, answer]])
    .start()
    .after(question)
    .choose("user")?.act,
);
