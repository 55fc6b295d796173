import { type Dialogue, type Speaker, shapeOf } from "@turnwise/core-types";
import {
  type Domain,
  fitGraph,
  GraphCaller,
  GraphManager,
  hasSystemRole,
  ManagerParty,
  Model,
  meantReplyOf,
  modelDataOf,
  promptOf,
  reachesClosing,
  runDialogue,
  type SystemParty,
  track,
  trainPart,
  type UserParty,
  userStart,
} from "@turnwise/dialogue";
import type { Smoothing } from "@turnwise/ipr-graph";
import { Random } from "@turnwise/numerics";
import type { Job } from "../../study/job.ts";
import { halvesLack, halvesOf } from "./halves.ts";

/** For each halving, as in the paper. */
export const GENERATED_DIALOGUES = 100;

/** The ways in which a manager and a user walk the same two graphs. */
export const PAIRS = {
  uniform: { title: "Eq. 5 (the paper's)", rule: "uniform", sameAct: "closing" },
  likeliest: { title: "Eq. 4", rule: "likeliest", sameAct: "closing" },
  proportional: { title: "proportional draws, most alike node", rule: "proportional", sameAct: "similar" },
} as const;

export type Pair = keyof typeof PAIRS;

export const PAIR_NAMES = Object.keys(PAIRS) as Pair[];

/** What Table 3 needs of a real or generated dialogue. */
export interface CallFacts {
  readonly length: number;
  readonly givesResult: boolean;
  readonly closes: boolean;
  readonly isCutShort: boolean;
}

export interface GeneratedCall extends CallFacts {
  /** No earlier call of this pair had the same run of shapes. */
  readonly isNew: boolean;
  /** For each turn of a side, how the node that it was chosen at was reached. */
  readonly smoothing: Readonly<Record<Speaker, readonly Smoothing[]>>;
}

export type Generation = Readonly<Record<Pair, readonly GeneratedCall[]>>;

export function factsOf(dialogue: Dialogue, domain: Domain): CallFacts {
  const { turns, ending } = dialogue;
  return {
    length: turns.length,
    givesResult: turns.some(
      ({ speaker, acts }) => speaker === "system" && hasSystemRole(domain, acts, "result"),
    ),
    closes: reachesClosing(dialogue, domain),
    isCutShort: ending === "turn-limit",
  };
}

/** The graph alone, as in the paper: a user with no goal, no words and no habits, who never breaks in. */
function userParty(caller: GraphCaller, domain: Domain, random: Random, smoothing: Smoothing[]): UserParty {
  let state = userStart(domain);
  return {
    listen: () => undefined,
    answer(move) {
      const heard = move.acts?.length ? track(state, promptOf(move)) : state;
      if (random.chance(caller.chanceOfLeaving(heard))) return "hang-up";
      smoothing.push(caller.outlook(heard).smoothing);
      const reply = caller.reply(heard, false, random);
      state = track(heard, meantReplyOf(reply));
      return reply;
    },
    goal: () => undefined,
  };
}

function systemParty(manager: GraphManager, party: ManagerParty, smoothing: Smoothing[]): SystemParty {
  return {
    respond(turn) {
      const forced = party.hear(turn);
      if (forced !== undefined) return forced;
      const { state } = party;
      const move = party.say(manager.choices(state));
      if (move.acts?.length) smoothing.push(manager.outlook(state).smoothing);
      return move;
    },
  };
}

/** Section 3.2, on one halving of the corpus. */
export const generationJob: Job<number, Generation | { readonly lacks: string }> = {
  name: "ipr-graph generation",
  run(study, halving) {
    const halves = halvesOf(study, halving);
    const lacks = halvesLack(halves);
    if (lacks !== undefined) return { lacks };
    const { system, user } = halves;
    const random = Random.fromSeed(study.seed).fork("ipr-graph", "generation", halving);
    const model = new Model(
      modelDataOf(system, { filler: trainPart(system, "filler", "default", random.seed()) }),
    );
    const labels = "values";
    const [systemGraph, userGraph] = [fitGraph(system, "system", labels), fitGraph(user, "user", labels)];

    const generate = (pair: Pair): GeneratedCall[] => {
      const { rule, sameAct } = PAIRS[pair];
      const manager = new GraphManager(systemGraph, { labels, sameAct });
      const caller = new GraphCaller(userGraph, [], { labels, sameAct, rule });
      const seen = new Set<string>();
      return Array.from({ length: GENERATED_DIALOGUES }, (_, index) => {
        const smoothing: Record<Speaker, Smoothing[]> = { system: [], user: [] };
        const party = new ManagerParty(model, random.fork(index, "system"));
        const dialogue = runDialogue(systemParty(manager, party, smoothing.system), {
          id: `generated-${index + 1}`,
          user: userParty(caller, user.domain, random.fork(index, "user"), smoothing.user),
          bargeIn: false,
        });
        const shapes = dialogue.turns.map(({ acts }) => shapeOf(acts)).join(" ");
        const isNew = !seen.has(shapes);
        seen.add(shapes);
        return { ...factsOf(dialogue, system.domain), isNew, smoothing };
      });
    };
    return {
      uniform: generate("uniform"),
      likeliest: generate("likeliest"),
      proportional: generate("proportional"),
    };
  },
};
