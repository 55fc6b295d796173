import { type Act, type Dialogue, InputError, shapeOf } from "@turnwise/core-types";
import { type Random, shown } from "@turnwise/numerics";
import { rewardAfter, TURN_COST } from "../adaptation/critic.ts";
import { databaseOf } from "../database/database.ts";
import { converse } from "../loop/loop.ts";
import type { SystemMove } from "../loop/parties.ts";
import { ManagerParty } from "../managers/party.ts";
import type { Model } from "../model/model.ts";
import { DEFAULT_SEED } from "../model/train.ts";
import { type CallOptions, callOf, callRandom, completed } from "../simulation/simulate.ts";
import { observe, type Sensor, sensorsOf } from "./observation.ts";
import { type TrackerView, trackerViewOf } from "./tracker-view.ts";

const MOST_ACTIONS = 200;

/** A call can end before the system has had a choice to make. So many in a row mean that all would. */
const MOST_EMPTY_CALLS = 100;

export interface EnvironmentOptions extends CallOptions {
  /** For episodes before any `reset` with a seed. */
  readonly seed?: number;
}

export interface Info {
  /** For each action, 1 if the system can truthfully say it now, else 0. */
  readonly actionMask: readonly number[];
  readonly state: TrackerView;
  /** The whole call, with its goal and `success`, once it is over. */
  readonly dialogue?: Dialogue;
}

export interface Reset {
  readonly observation: readonly number[];
  readonly info: Info;
}

export interface Step extends Reset {
  readonly reward: number;
  /** One side hung up, so nothing follows. */
  readonly terminated: boolean;
  /** The turn limit cut the call short, so the last observation still has a value. */
  readonly truncated: boolean;
}

/** One call, paused wherever the system has a choice to make. */
class Episode {
  readonly party: ManagerParty;
  readonly random: Random;
  /** Set once the call is over. */
  dialogue: Dialogue | undefined;
  readonly #model: Model;
  readonly #loop: ReturnType<typeof converse>;

  constructor(model: Model, id: string, random: Random, options: CallOptions) {
    this.party = new ManagerParty(model, random.fork("system"));
    this.random = random.fork("filling");
    this.#model = model;
    this.#loop = converse(callOf(model, id, random, options));
    this.play({});
  }

  play(first: SystemMove): void {
    for (let move: SystemMove | undefined = first; move !== undefined; ) {
      const step = this.#loop.next(move);
      if (step.done) this.dialogue = completed(this.#model, step.value, this.random);
      move = step.done ? undefined : this.party.hear(step.value);
    }
  }
}

/** A model's caller as an environment for reinforcement learning, with Gymnasium's `reset` and `step`. */
export class Environment {
  /** The shape that each action says: the logged system's, commonest first. */
  readonly actionNames: readonly string[];
  readonly observationNames: readonly string[];
  readonly #model: Model;
  readonly #options: CallOptions;
  readonly #shapes: readonly (readonly Act[])[];
  readonly #sensors: readonly Sensor[];
  #seed: number;
  #calls = 0;
  #episode: Episode | undefined;
  /** What each action would say now. */
  #filled: readonly (readonly Act[] | undefined)[] = [];

  constructor(model: Model, options: EnvironmentOptions = {}) {
    this.#model = model;
    this.#options = options;
    this.#seed = options.seed ?? DEFAULT_SEED;
    this.#shapes = model.part("filler").commonShapes(MOST_ACTIONS);
    this.#sensors = sensorsOf(model.data.domain, this.#shapes);
    this.actionNames = this.#shapes.map(shapeOf);
    this.observationNames = this.#sensors.map(([name]) => name);
  }

  /** Starts a call. A seed starts the sequence of callers afresh; without one, the next caller rings. */
  reset(seed?: number): Reset {
    if (seed !== undefined) {
      if (!Number.isSafeInteger(seed) || seed < 0)
        throw new InputError(`seed: expected a whole number from 0, got ${shown(seed)}`);
      [this.#seed, this.#calls] = [seed, 0];
    }
    for (let tries = 0; tries < MOST_EMPTY_CALLS; tries++) {
      const random = callRandom(this.#seed, this.#calls++);
      this.#episode = new Episode(this.#model, `episode-${this.#calls}`, random, this.#options);
      if (this.#episode.dialogue === undefined) return this.#look(this.#episode);
    }
    throw new InputError("every call ends before the system's first turn; is the turn limit too low?");
  }

  /** Says the action's shape with the tracker's values. A masked action says nothing, and wastes the turn. */
  step(action: number): Step {
    const episode = this.#episode;
    if (episode === undefined || episode.dialogue !== undefined)
      throw new InputError("no call is under way; reset starts one");
    if (!Number.isInteger(action) || action < 0 || action >= this.#shapes.length) {
      throw new InputError(
        `action: expected a whole number from 0 to ${this.#shapes.length - 1}, got ${shown(action)}`,
      );
    }
    const { party } = episode;
    const played = party.state.length;
    const acts = this.#filled[action];
    episode.play(acts?.length ? party.utter(acts) : {});

    const dialogue = episode.dialogue as Dialogue | undefined;
    const truncated = dialogue?.ending === "turn-limit";
    return {
      ...this.#look(episode),
      reward: dialogue ? rewardAfter(dialogue, played) : -TURN_COST * (party.state.length - played),
      terminated: dialogue !== undefined && !truncated,
      truncated,
    };
  }

  #look({ party: { state }, random, dialogue }: Episode): Reset {
    const { fill, suitableRows } = this.#model.part("filler").begin(state, random);
    this.#filled = this.#shapes.map(fill);
    const actionMask = this.#filled.map((acts) => Number(acts !== undefined));
    return {
      observation: observe(this.#sensors, { state, suitableRows, database: databaseOf(this.#model.data) }),
      info: { actionMask, state: trackerViewOf(state), dialogue },
    };
  }
}
