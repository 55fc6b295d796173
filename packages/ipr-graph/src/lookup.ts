import type { Speaker } from "@turnwise/core-types";
import { type Choice, choicesAt, type Option } from "./choices.ts";
import type { GraphNode } from "./node.ts";
import { NodeFinder } from "./node-finder.ts";
import { keyOf, type State } from "./state.ts";
import { UserActPrior } from "./user-act-prior.ts";

/** What all walks on one graph share. Each table is made on first use, and depends on the graph alone. */
export class Lookup {
  readonly #nodes: readonly GraphNode[];
  readonly #ids: ReadonlyMap<string, number>;
  readonly #choices: Record<Speaker, (readonly Choice[] | undefined)[]>;
  readonly #options: Partial<Record<Speaker, readonly Option[]>> = {};
  #finder: NodeFinder | undefined;
  #prior: UserActPrior | undefined;

  constructor(nodes: readonly GraphNode[], ids: ReadonlyMap<string, number>) {
    this.#nodes = nodes;
    this.#ids = ids;
    this.#choices = { system: new Array(nodes.length), user: new Array(nodes.length) };
  }

  get finder(): NodeFinder {
    this.#finder ??= new NodeFinder(this.#nodes);
    return this.#finder;
  }

  get prior(): UserActPrior {
    this.#prior ??= new UserActPrior(this.#nodes);
    return this.#prior;
  }

  nodeOf(state: State): GraphNode | undefined {
    const id = this.#ids.get(keyOf(state));
    return id === undefined ? undefined : this.#nodes[id];
  }

  choices(node: GraphNode, speaker: Speaker): readonly Choice[] {
    const known = this.#choices[speaker];
    known[node.id] ??= choicesAt(node, speaker);
    return known[node.id]!;
  }

  /** Each thing that the party does anywhere in the graph, once. */
  options(speaker: Speaker): readonly Option[] {
    if (this.#options[speaker] === undefined) {
      const choices = this.#nodes.flatMap((node) => this.choices(node, speaker));
      const distinct = new Map(choices.map((choice) => [`${choice.kind} ${choice.act}`, choice]));
      this.#options[speaker] = [...distinct.values()];
    }
    return this.#options[speaker];
  }
}
