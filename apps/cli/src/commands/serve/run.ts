import { basename } from "node:path";
import { switchboard } from "@turnwise/bot-test";
import { InputError } from "@turnwise/core-types";
import { Conversation, DEFAULT_SEED, ManagerParty, type Model } from "@turnwise/dialogue";
import { Random } from "@turnwise/numerics";
import type { Hono } from "hono";
import { onExit } from "signal-exit";
import { loadModel } from "../../io/input.ts";
import { listen } from "../../io/listen.ts";
import { checkOutput } from "../../io/output.ts";
import { print, tell } from "../../io/terminal.ts";
import { appOf } from "./app.ts";
import type { Reception } from "./chat-routes.ts";
import type { ServeOptions } from "./command.ts";
import { hostnameOf, LOOPBACK } from "./guard.ts";
import type { Arm } from "./study/assignment.ts";
import { studyReception } from "./study/reception.ts";
import { drawnScenarios, readScenarios } from "./study/scenarios.ts";
import { StudyFile } from "./study/study-file.ts";

/** Builds the manager now, so that a model with none is refused here and not by its first visitor. */
async function loadManager(path: string): Promise<Model> {
  const model = await loadModel(path);
  model.part("manager");
  return model;
}

async function modelApp(path: string, options: ServeOptions, random: Random): Promise<Hono> {
  const model = await loadManager(path);
  let visits = 0;
  const reception: Reception = {
    setup: {
      name: basename(path),
      isSynthetic: model.data.synthetic,
      understandsWords: model.has("recognizer"),
    },
    receive: (id) => ({ conversation: new Conversation(model, id, random.fork("page", visits++)) }),
  };
  const bot = switchboard((dialogue) => new ManagerParty(model, random.fork("bot", dialogue)), options);
  return appOf(reception, bot, options);
}

async function loadArm(label: string, path: string): Promise<Arm> {
  const model = await loadManager(path);
  if (!model.has("recognizer"))
    throw new InputError(`${path} has no recognizer, and a study's visitors type words`);
  return { label, name: basename(path), model };
}

async function studyApp(path: string, study: string, options: ServeOptions, random: Random): Promise<Hono> {
  const { against, scenarios } = options;
  await checkOutput(study, [path, against, scenarios]);
  const first = await loadArm("A", path);
  const arms = against === undefined ? [first] : [first, await loadArm("B", against)];
  const tasks =
    scenarios === undefined
      ? drawnScenarios(first.model, random.fork("scenarios"))
      : await readScenarios(scenarios);
  const file = new StudyFile(study);
  const reception = studyReception(arms, tasks, file, random);
  onExit(() => file.close());
  // With /bot, a visitor could question one model and so tell the two apart.
  return appOf(reception, undefined, options);
}

export async function run(path: string, options: ServeOptions): Promise<void> {
  const { host, allowHost = [], port, study, seed = DEFAULT_SEED } = options;
  if (study === undefined && (options.against ?? options.scenarios) !== undefined) {
    throw new InputError("--against and --scenarios belong to a study; add --study FILE");
  }
  const unreadable = [host, ...allowHost].find((name) => hostnameOf(name) === undefined);
  if (unreadable !== undefined)
    throw new InputError(`expected a host's name or address, got "${unreadable}"`);

  const random = Random.fromSeed(seed).fork("serve");
  const app = await (study === undefined
    ? modelApp(path, options, random)
    : studyApp(path, study, options, random));
  const address = await listen(app, host, port);
  print(address);
  tell(
    study === undefined
      ? `Open that in a browser, or phone ${address}bot. Nothing is recorded.`
      : `Recording to ${study}.`,
  );
  if (!LOOPBACK.includes(hostnameOf(host)!)) {
    tell("Anyone who can reach this machine can use the server: it has no log-in.");
  }
}
