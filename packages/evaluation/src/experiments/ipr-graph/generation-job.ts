import type { Dialogue, Speaker } from "@turnwise/core-types";
import {
  type Domain,
  fitGraph,
  GraphCaller,
  GraphManager,
  ManagerParty,
  Model,
  meantReplyOf,
  modelDataOf,
  promptOf,
  runDialogue,
  type SystemParty,
  track,
  trainPart,
  type UserParty,
  userStart,
} from "@turnwise/dialogue";
import type { Smoothing } from "@turnwise/ipr-graph";
import { Random } from "@turnwise/numerics";
import { type CallFacts, factsOf } from "../../measures/call-facts.ts";
import { pathOf } from "../../measures/profile.ts";
import type { Job } from "../../study/job.ts";
import type { Study } from "../../study/study.ts";
import { type Halves, halvesLack, halvesOf } from "./halves.ts";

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

export interface GeneratedCall extends CallFacts {
  /** No earlier call of this pair had the same run of shapes. */
  readonly isNew: boolean;
  /** For each turn of a side, how the node that it was chosen at was reached. */
  readonly smoothing: Readonly<Record<Speaker, readonly Smoothing[]>>;
}

export type Generation = Readonly<Record<Pair, readonly GeneratedCall[]>>;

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

interface Walk {
  readonly dialogue: Dialogue;
  readonly smoothing: GeneratedCall["smoothing"];
}

/** Section 3.2: fits the two graphs of a halving, and gives the dialogues of any pair that walks them. */
export function walkerOf({ seed }: Study, halving: number, { system, user }: Halves): (pair: Pair) => Walk[] {
  const random = Random.fromSeed(seed).fork("ipr-graph", "generation", halving);
  const model = new Model(
    modelDataOf(system, { filler: trainPart(system, "filler", "default", random.seed()) }),
  );
  const labels = "values";
  const [systemGraph, userGraph] = [fitGraph(system, "system", labels), fitGraph(user, "user", labels)];
  return (pair) => {
    const { rule, sameAct } = PAIRS[pair];
    const manager = new GraphManager(systemGraph, { labels, sameAct });
    const caller = new GraphCaller(userGraph, [], { labels, sameAct, rule });
    return Array.from({ length: GENERATED_DIALOGUES }, (_, index) => {
      const smoothing: Record<Speaker, Smoothing[]> = { system: [], user: [] };
      const party = new ManagerParty(model, random.fork(index, "system"));
      const dialogue = runDialogue(systemParty(manager, party, smoothing.system), {
        id: `generated-${index + 1}`,
        user: userParty(caller, user.domain, random.fork(index, "user"), smoothing.user),
        bargeIn: false,
      });
      return { dialogue, smoothing };
    });
  };
}

/** What each pair's dialogues are like, on one halving of the corpus. */
export const generationJob: Job<number, Generation | { readonly lacks: string }> = {
  name: "ipr-graph generation",
  run(study, halving) {
    const halves = halvesOf(study, halving);
    const lacks = halvesLack(halves);
    if (lacks !== undefined) return { lacks };
    const walk = walkerOf(study, halving, halves);
    const generate = (pair: Pair): GeneratedCall[] => {
      const seen = new Set<string>();
      return walk(pair).map(({ dialogue, smoothing }) => {
        const shapes = pathOf(dialogue);
        const isNew = !seen.has(shapes);
        seen.add(shapes);
        return { ...factsOf(dialogue, halves.system.domain), isNew, smoothing };
      });
    };
    return {
      uniform: generate("uniform"),
      likeliest: generate("likeliest"),
      proportional: generate("proportional"),
    };
  },
};
