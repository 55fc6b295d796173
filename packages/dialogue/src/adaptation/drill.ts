import { Random } from "@turnwise/numerics";
import { runDialogue } from "../loop/loop.ts";
import type { SystemParty } from "../loop/parties.ts";
import { ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { type CallOptions, callOf, completed } from "../simulation/simulate.ts";
import type { SystemState } from "../tracker/state.ts";
import { advantagesOf, type Episode, rewardAfter } from "./critic.ts";
import { type Option, PractisedManager, type Preferences } from "./practised-manager.ts";

/** Calls take these in turn, so that the manager cannot lean on one kind of caller. */
const CONDITIONS: readonly CallOptions[] = [
  { behaviour: "typical" },
  { behaviour: "patient" },
  { behaviour: "hasty" },
  { behaviour: "terse" },
  { behaviour: "typical", noise: 2.5 },
];

/** A call this long has been lost, and has nothing more to teach. */
const TURN_LIMIT = 80;

/** A batch of practice calls. It is plain data, so it can run anywhere. */
export interface Drill {
  readonly preferences: Preferences;
  readonly seed: number;
  readonly calls: number;
  /** A trial takes the likeliest choices, as the manager will in use, and teaches nothing. */
  readonly isTrial: boolean;
}

export interface DrillResult {
  readonly calls: number;
  readonly successes: number;
  readonly turns: number;
  readonly reward: number;
  /** For each feature, the policy gradient and the diagonal of the Fisher information, summed over decisions. */
  readonly slopes: readonly (readonly [feature: string, gradient: number, information: number])[];
}

interface Choice {
  readonly state: SystemState;
  readonly options: readonly Option[];
  readonly chosen: Option;
}

function rehearse(
  model: Model,
  manager: PractisedManager,
  { seed, isTrial }: Drill,
  index: number,
): [Episode, Choice[]] {
  const random = Random.fromSeed(seed).fork(index);
  const party = new ManagerParty(model, random.fork("system"), { sample: !isTrial });
  const choices: Choice[] = [];
  const system: SystemParty = {
    respond(turn) {
      const forced = party.hear(turn);
      if (forced !== undefined) return forced;
      const { state } = party;
      const options = manager.options(state);
      const move = party.say(options);
      const chosen = options.find(({ acts }) => acts === party.decision?.chosen?.acts);
      if (chosen !== undefined) choices.push({ state, options, chosen });
      return move;
    },
  };
  const condition = index % CONDITIONS.length;
  const call = callOf(model, `practice-${index}`, random, {
    ...CONDITIONS[condition],
    turnLimit: TURN_LIMIT,
  });
  const dialogue = completed(model, runDialogue(system, call), random);
  return [
    { dialogue, states: choices.map(({ state }) => state), condition: `condition ${condition}` },
    choices,
  ];
}

function slopesOf(choices: readonly Choice[], advantages: readonly number[]): DrillResult["slopes"] {
  const slopes = new Map<string, [gradient: number, information: number]>();
  choices.forEach(({ options, chosen }, at) => {
    // The gradient of a softmax's log probability: the chosen features less the expected ones.
    const surprises = new Map<string, number>();
    for (const option of options) {
      const surprise = Number(option === chosen) - option.score;
      for (const feature of option.features) surprises.set(feature, surprise + (surprises.get(feature) ?? 0));
    }
    for (const [feature, surprise] of surprises) {
      const [gradient, information] = slopes.get(feature) ?? [0, 0];
      slopes.set(feature, [gradient + advantages[at]! * surprise, information + surprise ** 2]);
    }
  });
  return Array.from(slopes, ([feature, [gradient, information]]) => [feature, gradient, information]);
}

/** Lets the model's caller phone its manager, under the drill's preferences. */
export function runDrill(model: Model, drill: Drill): DrillResult {
  const manager = new PractisedManager(
    model.part("manager"),
    model.part("filler"),
    model.data.domain,
    drill.preferences,
  );
  const calls = Array.from({ length: drill.calls }, (_, index) => rehearse(model, manager, drill, index));
  const episodes = calls.map(([episode]) => episode);
  const total = (of: (episode: Episode) => number): number =>
    episodes.reduce((sum, episode) => sum + of(episode), 0);
  return {
    calls: drill.calls,
    successes: total(({ dialogue }) => Number(dialogue.success)),
    turns: total(({ dialogue }) => dialogue.turns.length),
    reward: total(({ dialogue }) => rewardAfter(dialogue, 0)),
    slopes: drill.isTrial
      ? []
      : slopesOf(
          calls.flatMap(([, choices]) => choices),
          advantagesOf(episodes).flat(),
        ),
  };
}
