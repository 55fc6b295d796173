import { parseActs } from "@turnwise/core-types";
import { readCorpus } from "@turnwise/corpus/node";
import { describeWithSharedData, sharedPath } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { script } from "../testing/script.ts";
import { trainingSetOf } from "../training/training-set.ts";
import { bayesCaller } from "./algorithm-2-caller.ts";
import { USER_SPEAKS } from "./labels.ts";
import { recognitionExamplesOf } from "./recognition-examples.ts";
import { simulationExamplesOf } from "./simulation-examples.ts";
import { FeatureTable } from "./table-3-features.ts";
import { calls, PROMPT } from "./testing/calls.ts";

describe("Table 3", () => {
  it("takes its features from the corpus", () => {
    const table = FeatureTable.of(trainingSetOf([script("a", "S ask(size)", "U inform(size=big) & thanks")]));
    expect(table.system).toEqual(["heard type ask", "heard slot size", "heard dontKnow"]);
    expect(table.user).toEqual(["has slot size", "has act thanks", "has dontKnow", "has nothing"]);
  });

  it("counts whole seconds of the prompt so far, up to five", () => {
    const set = trainingSetOf([script("a", `S ${Array(7).fill("hello").join(" & ")}`, "U affirm")]);
    const table = FeatureTable.of(set);
    const [{ moments }] = simulationExamplesOf(set.dialogues[0], set.domain);
    expect(moments.map((moment) => table.categoriesOf(moment).duration).join("")).toBe("01234555");
  });

  it("tells a recognizer the prompt up to the barge-in, and what the N-best list holds", () => {
    const set = trainingSetOf(calls(1, [PROMPT, "U1 affirm"], { negate: 0.5, "inform(to=x)": 0.2 }));
    const flagsIn = (context) => recognitionExamplesOf(set.dialogues[0], set, context)[0].flags;
    expect(flagsIn("partial")).toEqual(["has act negate", "has slot to", "heard type hello"]);
    expect(flagsIn("full")).toEqual(expect.arrayContaining(["heard slot from", "heard type example"]));
  });

  it("tells a caller what they heard in earlier turns, and nothing that they cut off", () => {
    const set = trainingSetOf([
      script("a", "S request(from) & request(to)", "U1 affirm", "S sorry", "U negate"),
    ]);
    const [first, second] = simulationExamplesOf(set.dialogues[0], set.domain);
    expect(first.moments[0].flags).toEqual(["has nothing"]);
    expect(second.moments[1]).toMatchObject({
      prompt: parseActs("sorry"),
      flags: ["has slot from", "heard type sorry"],
    });
  });
});

describeWithSharedData("Table 3 on Let's Go", () => {
  const SLOTS = {
    Date: "slot date",
    From: "slot from",
    Route: "slot route",
    Time: "slot time",
    To: "slot to",
  };
  const COMMANDS = {
    Next: "act nextbus",
    Previous: "act prevbus",
    GoBack: "act goback",
    Choices: "act tellchoices",
    Restart: "act restart",
    Repeat: "act repeat",
    DontKnow: "dontKnow",
  };
  const HEARD = {
    Ack: "type ack",
    CantHelp: "type canthelp",
    Example: "type example",
    ExplConf: "type expl-conf",
    GoBackDAT: "type goback",
    Hello: "type hello",
    ImplConf: "type impl-conf",
    MoreBuses: "type morebuses",
    Request: "type request",
    RestartDAT: "type restart",
    Schedule: "type schedule",
    Sorry: "type sorry",
    ...SLOTS,
    ...COMMANDS,
  };
  const HAS = {
    ...SLOTS,
    ...COMMANDS,
    Yes: "act affirm",
    No: "act negate",
    Bye: "act bye",
    Nothing: "nothing",
  };

  it("is the paper's 24, 16 and 4", { timeout: 120_000 }, async () => {
    const set = trainingSetOf((await readCorpus(sharedPath("corpora", "letsgo-2010.tar.gz"))).dialogues);
    const table = FeatureTable.of(set);
    const ours = (kind, papers) =>
      Object.values(papers)
        .map((topic) => `${kind} ${topic}`)
        .sort();
    expect(table.system.toSorted()).toEqual(ours("heard", HEARD));
    expect(table.user.toSorted()).toEqual(ours("has", HAS));

    const { network } = bayesCaller().train(set).networks.classifiers.get(USER_SPEAKS);
    const others = network.variables.map(({ name }) => name).filter((name) => !/^(heard|has) /.test(name));
    expect([table.system.length, table.user.length, others]).toEqual([
      24,
      16,
      ["class", "lastSystemDialActType", "duration", "prevLabel"],
    ]);
  });
});
