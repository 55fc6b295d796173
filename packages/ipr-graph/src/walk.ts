import type { Speaker } from "@turnwise/core-types";
import { argMax } from "@turnwise/numerics";
import { type Choice, choicesWhere, type Option, withActsOf } from "./choices.ts";
import type { Lookup } from "./lookup.ts";
import { type ChoiceRule, type Move, type Outlook, pickMove } from "./move.ts";
import type { Edge, GraphNode } from "./node.ts";
import type { Arrival, SameActRule, Smoothing } from "./node-finder.ts";
import { OPENING_STATE, type State, type Step, stateAfter } from "./state.ts";

export interface Limits {
  /** A veto. If it leaves nothing at this node, smoothing finds a node where it leaves something. */
  readonly allows?: (option: Option) => boolean;
  /** Shun edges to nodes that this dialogue has visited. By default the user does, and the system does not. */
  readonly avoidLoops?: boolean;
}

/** The nodes of a dialogue so far, latest first. */
interface Trail {
  readonly node: GraphNode;
  /** Where the party's own move was headed. The attributes really given may have led elsewhere. */
  readonly aim: GraphNode | undefined;
  readonly before: Trail | undefined;
}

interface Ground {
  readonly lookup: Lookup;
  readonly sameAct: SameActRule;
}

const always = (): boolean => true;

/** How many attributes only one of the two has. */
function attributeGap(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  for (const attribute of a) if (b.includes(attribute)) shared++;
  return a.length + b.length - 2 * shared;
}

/** Of the nodes that the edges lead to, the one whose attributes are most like these. */
function bestFitting(edges: readonly Edge[], attributes: readonly string[]): GraphNode {
  return edges[argMax(edges.map(({ to }) => -attributeGap(to.attributes, attributes)))]!.to;
}

/** One dialogue's place in a graph. It is immutable: `after` returns the next place. */
export class Walk implements Arrival {
  /** What has really been said. After smoothing, it is not the node's own state. */
  readonly state: State;
  readonly node: GraphNode;
  /** How the last step reached the node. */
  readonly smoothing: Smoothing;
  readonly #ground: Ground;
  readonly #trail: Trail;

  private constructor(ground: Ground, state: State, smoothing: Smoothing, trail: Trail) {
    this.state = state;
    this.node = trail.node;
    this.smoothing = smoothing;
    this.#ground = ground;
    this.#trail = trail;
  }

  /** For `IprGraph.start`. */
  static open(ground: Ground, node: GraphNode): Walk {
    return new Walk(ground, OPENING_STATE, "none", { node, aim: undefined, before: undefined });
  }

  /** Follows a turn of either side. For a turn that came from `choose`, pass its move too. */
  after(step: Step, move?: Move): Walk {
    const aim = move?.edge?.speaker === step.speaker && move.act === step.act ? move.edge.to : undefined;
    return this.#follow(step, move?.node ?? this.node, aim);
  }

  /** Follows a turn that was drawn from `outlook` where the move is not at hand: its edge is the one that fits best. */
  afterOwn(step: Step, { node, choices }: Outlook): Walk {
    const edges = choices.find(({ act }) => act === step.act)?.edges;
    if (edges === undefined) return this.after(step);
    const open = edges.filter(this.#isUnvisited);
    return this.#follow(step, node, bestFitting(open.length > 0 ? open : edges, step.attributes));
  }

  /** A party's distribution over what to do next. `undefined` if the veto allows nothing in the whole graph. */
  outlook(speaker: Speaker, limits: Limits = {}): Outlook | undefined {
    const { allows = always, avoidLoops = speaker === "user" } = limits;
    if (!this.#ground.lookup.options(speaker).some(allows)) return undefined;
    const usual = this.#outlookWhere(speaker, allows)!;
    const loops = (choice: Choice): boolean =>
      choice.kind === "speak" && !choice.edges.some(this.#isUnvisited);
    if (!avoidLoops || !usual.choices.some(loops)) return usual;
    const fresh = this.#outlookWhere(
      speaker,
      (choice) => choice.kind === "speak" && allows(choice) && !loops(choice),
    );
    return fresh === undefined ? usual : { ...fresh, choices: withActsOf(usual.choices, fresh.choices) };
  }

  /** A party's next move: by default the likeliest (Eqs. 3 and 4). `undefined` as for `outlook`. */
  choose(speaker: Speaker, options: Limits & ChoiceRule = {}): Move | undefined {
    const outlook = this.outlook(speaker, options);
    const { avoidLoops = speaker === "user" } = options;
    return outlook && pickMove(outlook, options, avoidLoops ? this.#isUnvisited : always);
  }

  /** P(d | h′): the probability that the user's next act is this one. Never 0, even for an unseen act. */
  userActProbability(act: string): number {
    return this.#ground.lookup.prior.probability(this.node, act);
  }

  /** P(d | h′) / P(d): how many times likelier the act is here than overall. */
  userActLift(act: string): number {
    return this.userActProbability(act) / this.#ground.lookup.prior.overall(act);
  }

  #follow(step: Step, from: GraphNode, aim: GraphNode | undefined): Walk {
    const state = stateAfter(this.state, step);
    const { node, smoothing } = this.#arrive(state, step, from, aim);
    return new Walk(this.#ground, state, smoothing, { node, aim, before: this.#trail });
  }

  #arrive(state: State, step: Step, from: GraphNode, aim: GraphNode | undefined): Arrival {
    const { lookup, sameAct } = this.#ground;
    const edges = lookup.choices(from, step.speaker).find(({ act }) => act === step.act)?.edges;
    const exact = lookup.nodeOf(state);
    if (exact !== undefined) {
      const isLinked = edges?.some(({ to }) => to === exact) || this.#hasGone(from, exact);
      return { node: exact, smoothing: isLinked ? "none" : "existing-node" };
    }
    if (edges === undefined) return lookup.finder.standIn(state, sameAct, always)!;
    return { node: aim ?? bestFitting(edges, state.attributes), smoothing: "none" };
  }

  /** The paper adds an edge when it jumps to an existing node. Here that edge lasts for this dialogue. */
  #hasGone(from: GraphNode, to: GraphNode): boolean {
    for (let trail = this.#trail; trail.before !== undefined; trail = trail.before) {
      if (trail.node === to && trail.before.node === from) return true;
    }
    return false;
  }

  readonly #isUnvisited = ({ to }: Edge): boolean => {
    for (let trail: Trail | undefined = this.#trail; trail !== undefined; trail = trail.before) {
      if (trail.node === to || trail.aim === to) return false;
    }
    return true;
  };

  /** The choices that pass, at this node if there are any, or else at a node that stands in. */
  #outlookWhere(speaker: Speaker, passes: (choice: Choice) => boolean): Outlook | undefined {
    const { lookup, sameAct } = this.#ground;
    const accepts = (node: GraphNode): boolean => lookup.choices(node, speaker).some(passes);
    const arrival = accepts(this.node) ? this : lookup.finder.standIn(this.state, sameAct, accepts);
    if (arrival === undefined) return undefined;
    const { node, smoothing } = arrival;
    return { node, smoothing, choices: choicesWhere(lookup.choices(node, speaker), passes) };
  }
}
