import { type Act, actOf, type Dialogue, slotEntries } from "@turnwise/core-types";
import type { Random } from "@turnwise/numerics";
import { Database, databaseOf } from "../database/database.ts";
import { type Domain, hasSystemRole, hasUserRole, systemRole } from "../domain/domain.ts";
import { systemStates } from "../tracker/replay.ts";
import type { Scored } from "../tracker/seats.ts";
import type { SystemState } from "../tracker/state.ts";
import type { Method, Storable } from "../training/method.ts";
import { lacksActs } from "../training/needs.ts";
import type { Setting, TrainingSet } from "../training/training-set.ts";
import { fillLayout, type Sources } from "./fill.ts";
import { heldConstraints } from "./held.ts";
import { type LayoutData, Layouts, learnLayouts } from "./layouts.ts";
import {
  type LoggedResultData,
  LoggedResults,
  learnResults,
  mergedResults,
  type SystemTurn,
} from "./logged-results.ts";
import { bestSupported, lookUp } from "./lookup.ts";
import { learnTrust, type Trust, trustedConstraints } from "./trust.ts";

interface FillerData {
  readonly layouts: LayoutData;
  readonly results: LoggedResultData;
  readonly trust: Trust;
  /** The share of dialogues that the system opens. */
  readonly opens: number;
  /** The logged system mostly ends the call, with no word, when it hears a goodbye. */
  readonly leavesOnGoodbye: boolean;
}

/** One turn's work of giving values to shapes. */
export interface Filling {
  /** How many rows meet the caller's wishes, where there are rows to search. */
  readonly suitableRows?: number;
  /** The choices, with the odds of a result against a refusal settled by the search. */
  informed(choices: readonly Scored[]): Scored[];
  /** A shape's acts in spoken order with their values; absent if the system cannot truthfully say it now. */
  fill(skeleton: readonly Act[]): Act[] | undefined;
}

export function hearsGoodbye({ domain, turn }: SystemState): boolean {
  const top = turn?.speaker === "user" ? turn.meanings[0] : undefined;
  return top !== undefined && top.score > 0.5 && hasUserRole(domain, top.acts, "closing");
}

function isAnswer(domain: Domain, acts: readonly Act[]): boolean {
  return hasSystemRole(domain, acts, "result") || hasSystemRole(domain, acts, "no-result");
}

/** A manager has learned when to answer, and only guesses whether there is a row. The search knows. */
function informed(choices: readonly Scored[], domain: Domain, hasRow: boolean): Scored[] {
  const isRight = (acts: readonly Act[]): boolean =>
    hasSystemRole(domain, acts, hasRow ? "result" : "no-result");
  let [answering, right] = [0, 0];
  for (const { acts, score } of choices) {
    if (isAnswer(domain, acts)) answering += score;
    if (isRight(acts)) right += score;
  }
  return choices.map(({ acts, score }) => {
    if (right === 0 || !isAnswer(domain, acts)) return { acts, score };
    return { acts, score: isRight(acts) ? (score * answering) / right : 0 };
  });
}

/** The database or, without one, the rows that the logged system offered by name. */
function searchable({ rows }: LoggedResultData, setting: Setting): Database | undefined {
  return databaseOf(setting) ?? (rows.length > 0 ? new Database(rows, setting.domain) : undefined);
}

/** Turns any manager's shapes into acts with values, from the tracker and the database or the logs' own results. */
export class Filler implements Storable {
  readonly #data: FillerData;
  readonly #layouts: Layouts;
  readonly #results: LoggedResults;
  readonly #database: Database | undefined;
  readonly #canRefuse: boolean;

  constructor(data: FillerData, setting: Setting) {
    this.#data = data;
    this.#layouts = new Layouts(data.layouts);
    this.#results = new LoggedResults(data.results);
    this.#database = searchable(data.results, setting);
    this.#canRefuse = this.#layouts.acts.some((act) => systemRole(setting.domain, act) === "no-result");
  }

  get opens(): number {
    return this.#data.opens;
  }

  get leavesOnGoodbye(): boolean {
    return this.#data.leavesOnGoodbye;
  }

  commonShapes(count: number): Act[][] {
    return this.#layouts.commonest(count);
  }

  /** A shape that tells of a row all that the logged system ever told of one, its name first. */
  fullAnswer(domain: Domain): Act[] {
    const types = new Map<string, string>();
    for (const act of this.#layouts.acts.filter((each) => systemRole(domain, each) === "result")) {
      for (const [slot] of slotEntries(act))
        if (this.#database?.hasSlot(slot) && !types.has(slot)) types.set(slot, act.type);
    }
    return [...types]
      .sort(([a], [b]) => Number(b === domain.nameSlot) - Number(a === domain.nameSlot))
      .map(([slot, type]) => actOf(type, [[slot, null]]));
  }

  /** With `whims`, the search overlooks doubtful values as often as the logged system did. */
  begin(state: SystemState, random: Random, whims = false): Filling {
    const database = this.#database;
    const constraints = whims ? trustedConstraints(state, this.#data.trust, random) : heldConstraints(state);
    const lookup =
      database &&
      lookUp(database, state, constraints, (rows) =>
        random.pick(whims ? rows : bestSupported(rows, database, state)),
      );
    // A system that never says "there is none" has to be given something to say.
    const search = database && lookup && (lookup.row || this.#canRefuse) ? { database, lookup } : undefined;
    const sources: Sources = { state, search, invent: this.#results.invent(state, random) };
    const layoutOf = this.#layouts.drawer(state, random);
    return {
      suitableRows: lookup?.suitableRows,
      informed: (choices) =>
        // Once every suitable row has been offered, "there is no other" is as true as offering one again.
        search && !search.lookup.isExhausted
          ? informed(choices, state.domain, search.lookup.row !== undefined)
          : [...choices],
      fill: (skeleton) => fillLayout(layoutOf(skeleton), sources),
    };
  }

  toData(): FillerData {
    return this.#data;
  }
}

function learn(set: TrainingSet, random: Random, earlier?: FillerData): FillerData {
  const { dialogues, domain, privacy } = set;
  const turns: SystemTurn[] = [];
  let leaving = 0;
  for (const dialogue of dialogues) {
    const states = systemStates(dialogue, set, "manager");
    for (const [at, { speaker, acts }] of dialogue.turns.entries()) {
      if (speaker === "system" && acts !== undefined) turns.push([states[at]!, acts]);
      if (hearsGoodbye(states[at + 1]!)) leaving += at === dialogue.turns.length - 1 ? 1 : -1;
    }
  }
  const systemOpens = ({ turns: [first] }: Dialogue): boolean => first?.speaker === "system";
  const results = learnResults(turns, domain, privacy, random);
  return {
    layouts: learnLayouts(turns, privacy, earlier?.layouts),
    results: earlier === undefined ? results : mergedResults(earlier.results, results, domain),
    trust: learnTrust(turns, searchable(results, set)),
    opens: dialogues.filter(systemOpens).length / dialogues.length,
    leavesOnGoodbye: leaving === 0 ? (earlier?.leavesOnGoodbye ?? false) : leaving > 0,
  };
}

export const learnedFiller: Method<Filler> = {
  lacks: ({ dialogues }) => lacksActs(dialogues, "system"),
  train: (set, random) => new Filler(learn(set, random), set),
  update: (filler, set, random) => new Filler(learn(set, random, filler.toData()), set),
  load: (data, setting) => new Filler(data as FillerData, setting),
};
