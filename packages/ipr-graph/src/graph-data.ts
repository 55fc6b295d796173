import { InputError } from "@turnwise/core-types";
import { checked } from "@turnwise/numerics";
import * as z from "zod";
import type { GraphNode } from "./node.ts";
import { type State, stateAfter } from "./state.ts";
import { Tally } from "./tally.ts";

const index = z.int().nonnegative();
const weight = z.number().positive();

const schema = z.object({
  format: z.literal("ipr-graph/1"),
  strings: z.array(z.string()),
  /** From node 1 on: the last speaker (0 system, 1 user), then indices of that act, the other side's and the attributes. */
  nodes: z.array(z.tuple([z.literal([0, 1]), index, index.nullable()], index)),
  /** From, to, weight. */
  edges: z.array(z.tuple([index, index, weight])),
  /** Node, dialogues that ended there, whether it is a closing node. */
  ends: z.array(z.tuple([index, weight, z.literal([0, 1])])),
});

/** A graph as plain JSON, with each string stored once. */
export type GraphData = z.infer<typeof schema>;

export function writeGraphData(nodes: readonly GraphNode[]): GraphData {
  const strings = new Map<string, number>();
  const intern = (text: string): number => {
    if (!strings.has(text)) strings.set(text, strings.size);
    return strings.get(text)!;
  };
  const rows = nodes.slice(1).map(({ speaker, systemAct, userAct, attributes }): GraphData["nodes"][0] => {
    const [own, other] = speaker === "system" ? [systemAct, userAct] : [userAct, systemAct];
    const side = speaker === "system" ? 0 : 1;
    return [side, intern(own!), other === null ? null : intern(other), ...attributes.map(intern)];
  });
  return {
    format: "ipr-graph/1",
    strings: [...strings.keys()],
    nodes: rows,
    edges: nodes.flatMap(({ id, edges }) =>
      edges.map((edge): GraphData["edges"][0] => [id, edge.to.id, edge.weight]),
    ),
    ends: nodes.filter(({ ends }) => ends > 0).map(({ id, ends, closing }) => [id, ends, closing ? 1 : 0]),
  };
}

function refuse(place: string, cause: string): never {
  throw new InputError(`graph data, ${place}: ${cause}`);
}

function readState(
  [side, own, other, ...attributes]: GraphData["nodes"][0],
  strings: string[],
  place: string,
): State {
  const text = (at: number): string =>
    strings[at] ?? refuse(place, `a string's index must be under ${strings.length}, got ${at}`);
  const otherAct = other === null ? null : text(other);
  const before: State = { speaker: null, systemAct: otherAct, userAct: otherAct, attributes: [] };
  const speaker = side === 0 ? "system" : "user";
  return stateAfter(before, { speaker, act: text(own), attributes: attributes.map(text) });
}

export function readGraphData(data: unknown): Tally {
  const { strings, nodes, edges, ends } = checked(schema, data, "graph data");
  const tally = new Tally();
  for (const [at, row] of nodes.entries()) {
    const id = tally.idOf(readState(row, strings, `nodes.${at}`));
    if (id !== at + 1) refuse(`nodes.${at}`, `it repeats nodes.${id - 1}`);
  }
  const nodeId = (id: number, least: number, place: string): number =>
    id >= least && id <= nodes.length
      ? id
      : refuse(place, `the node must be from ${least} to ${nodes.length}, got ${id}`);
  for (const [at, [from, to, count]] of edges.entries()) {
    tally.addEdge(nodeId(from, 0, `edges.${at}`), nodeId(to, 1, `edges.${at}`), count);
  }
  for (const [at, [id, count, closing]] of ends.entries()) {
    tally.addEnds(nodeId(id, 1, `ends.${at}`), count, closing === 1);
  }
  return tally;
}
