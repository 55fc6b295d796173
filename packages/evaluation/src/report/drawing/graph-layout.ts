import { Graph, layout } from "@dagrejs/dagre";
import type { GraphBlock } from "../report.ts";
import { shownValue } from "../shown-figures.ts";
import { textWidth, widest, wrapped } from "./text.ts";
import { LINE_HEIGHT } from "./theme.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A node, at its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
  readonly label: string;
  readonly lines: readonly string[];
  readonly highlighted?: boolean;
}

/** An edge, at the centre of its text. */
export interface Arrow extends Point {
  readonly points: readonly Point[];
  readonly text: string;
  readonly traffic: number;
}

export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

const WIDEST_LABEL = 215;
const MOST_LINES = 4;
const LOOP = 22;

/** A long label loses its middle, since its two ends say most. The whole is the node's tooltip. */
function linesOf(label: string): string[] {
  const lines = wrapped(label, WIDEST_LABEL);
  return lines.length > MOST_LINES + 1 ? [...lines.slice(0, MOST_LINES - 1), "…", lines.at(-1)!] : lines;
}

function weightText(weight: number | undefined): string {
  return weight === undefined ? "" : shownValue(weight, Number.isInteger(weight) ? "count" : "number");
}

/** Dagre folds an edge from a node to itself flat, so such a loop is drawn in room kept beside the node. */
function loopOf({ x, y, width }: Box, text: string): Pick<Arrow, "x" | "y" | "points"> {
  const side = x + width / 2;
  const points = [
    { x: side, y: y - 6 },
    { x: side + LOOP, y: y - 14 },
    { x: side + LOOP, y: y + 14 },
    { x: side, y: y + 6 },
  ];
  return { x: side + LOOP + 4 + textWidth(text) / 2, y, points };
}

/** Nodes go by their index, since Dagre keeps them in plain objects. */
function layOut({ nodes, edges }: GraphBlock, rankdir: "TB" | "LR"): GraphLayout {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 14, edgesep: 12, ranksep: 26, marginx: 8, marginy: 8 });
  const indices = new Map(nodes.map(({ id }, index) => [id, index]));
  const sized = nodes.map(({ id, label, highlighted }, index) => {
    const lines = linesOf(label);
    const [width, height] = [widest(lines) + 16, lines.length * LINE_HEIGHT + 10];
    const loop = edges.find(({ from, to }) => from === id && to === id);
    const room = loop === undefined ? 0 : LOOP + 4 + textWidth(weightText(loop.weight));
    graph.setNode(`n${index}`, { width: width + 2 * room, height });
    return { label, lines, highlighted, width, height };
  });
  const links = edges.map(({ from, to, weight }, index) => {
    const text = weightText(weight);
    const key = { v: `n${indices.get(from)}`, w: `n${indices.get(to)}`, name: `e${index}` };
    if (from !== to)
      graph.setEdge(key, text === "" ? {} : { width: textWidth(text), height: LINE_HEIGHT, labelpos: "c" });
    return { key, text, traffic: weight ?? 0, loopsAt: from === to ? indices.get(from) : undefined };
  });
  layout(graph);
  const boxes = sized.map((box, index): Box => ({ ...graph.node(`n${index}`), ...box }));
  const arrows = links.map(
    ({ key, text, traffic, loopsAt }): Arrow => ({
      ...(loopsAt === undefined ? graph.edge(key) : loopOf(boxes[loopsAt]!, text)),
      text,
      traffic,
    }),
  );
  return { width: Math.ceil(graph.graph().width), height: Math.ceil(graph.graph().height), boxes, arrows };
}

/** In layers, downward or rightward, whichever is narrower. */
export function layOutGraph(block: GraphBlock): GraphLayout {
  const [down, across] = [layOut(block, "TB"), layOut(block, "LR")];
  return down.width <= across.width ? down : across;
}
