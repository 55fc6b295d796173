import { Command } from "commander";
import { addAdapt } from "./commands/adapt/command.ts";
import { addChat } from "./commands/chat/command.ts";
import { addClassify } from "./commands/classify/command.ts";
import { addCompare } from "./commands/compare/command.ts";
import { addConvert } from "./commands/convert/command.ts";
import { addDemoBot } from "./commands/demo-bot/command.ts";
import { addEnv } from "./commands/env/command.ts";
import { addEvaluate } from "./commands/evaluate/command.ts";
import { addInspect } from "./commands/inspect/command.ts";
import { addNet } from "./commands/net/command.ts";
import { addPredict } from "./commands/predict/command.ts";
import { addServe } from "./commands/serve/command.ts";
import { addSimulate } from "./commands/simulate/command.ts";
import { addTest } from "./commands/test/command.ts";
import { addTrain } from "./commands/train/command.ts";
import { addWorker } from "./commands/worker/command.ts";
import { examples } from "./options.ts";
import { VERSION } from "./version.ts";

export const program: Command = new Command("turnwise")
  .description("Learn a recognizer, a simulated caller and a dialogue manager from a dialogue system's logs.")
  .version(VERSION)
  .showHelpAfterError("Add --help to see the options and some examples.")
  .exitOverride()
  .addHelpText(
    "after",
    examples({
      "turnwise evaluate": "a report on the synthetic demo corpus",
      "turnwise inspect calls.csv": "what your logs can support",
      "turnwise evaluate calls.csv": "a report on your logs",
    }),
  );

// Each command loads its code only when it runs, which keeps --help quick.
addEvaluate(program);
addInspect(program);
addConvert(program);
addTrain(program);
addPredict(program);
addSimulate(program);
addAdapt(program);
addCompare(program);
addWorker(program);
addTest(program);
addChat(program);
addServe(program);
addDemoBot(program);
addEnv(program);
addNet(program);
addClassify(program);
