import { html } from "hono/html";
import type { Markup } from "../page/markup.ts";
import type { GraphBlock } from "../report.ts";
import { type Arrow, type Box, layOutGraph, type Point } from "./graph-layout.ts";
import { ACCENT, type Drawing, FONT_SIZE, INK, LINE_HEIGHT, MUTED, RULE, WASH } from "./theme.ts";

const ARROW = 8;
/** Past this many nodes, edges from one of them to all the others hide the rest of the graph. */
const CROWD = 10;

function round(value: number): number {
  return Math.round(value * 10) / 10;
}

function at({ x, y }: Point): string {
  return `${round(x)},${round(y)}`;
}

/** A curve through the middle of each leg, which rounds the corners of the layout's polyline. */
function curveOf(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map((point, index, inner) => {
    const next = points[index + 2]!;
    const middle = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 };
    return `Q${at(point)} ${at(index === inner.length - 1 ? next : middle)}`;
  });
  return `M${at(points[0]!)}${bends.join("") || `L${at(points.at(-1)!)}`}`;
}

function arrowheadOf(points: readonly Point[]): string {
  const [from, tip] = points.slice(-2) as [Point, Point];
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + ARROW * Math.cos(angle + turn),
    y: tip.y + ARROW * Math.sin(angle + turn),
  });
  return [tip, barb(0.45), barb(-0.45)].map(at).join(" ");
}

function arrowMarkup({ points, traffic }: Arrow, heaviest: number): Markup {
  const thickness = round(1 + (3 * traffic) / heaviest);
  return html`<path d="${curveOf(points)}" fill="none" stroke="${MUTED}" stroke-opacity=".5" stroke-width="${thickness}"/>
<polygon points="${arrowheadOf(points)}" fill="${MUTED}"/>`;
}

function weightMarkup({ text, x, y }: Arrow): Markup {
  return html`<text x="${round(x)}" y="${round(y + 4)}" font-size="11" fill="${MUTED}"
stroke="white" stroke-width="5" paint-order="stroke">${text}</text>`;
}

function boxMarkup({ label, lines, highlighted, x, y, width, height }: Box): Markup {
  const top = y - height / 2;
  const [ink, fill, stroke] = highlighted ? ["white", ACCENT, ACCENT] : [INK, WASH, RULE];
  const texts = lines.map(
    (line, index) =>
      html`<text x="${round(x)}" y="${round(top + 2 + (index + 1) * LINE_HEIGHT)}">${line}</text>`,
  );
  return html`<g fill="${ink}"><title>${label}</title><rect x="${round(x - width / 2)}" y="${round(top)}"
width="${width}" height="${height}" rx="6" fill="${fill}" stroke="${stroke}"/>${texts}</g>`;
}

/** A node with an edge to every other, as a classifier's class has. */
function hubOf({ nodes, edges }: GraphBlock): GraphBlock["nodes"][number] | undefined {
  if (nodes.length <= CROWD || edges.some(({ weight }) => weight !== undefined)) return undefined;
  return nodes.find(
    ({ id }) => edges.filter(({ from, to }) => from === id && to !== id).length === nodes.length - 1,
  );
}

/** Heavier edges are thicker. */
export function drawGraph(block: GraphBlock): Drawing {
  const hub = hubOf(block);
  const edges = block.edges.filter(({ from }) => from !== hub?.id);
  const { width, height, boxes, arrows } = layOutGraph({ ...block, edges });
  const heaviest = arrows.reduce((most, { traffic }) => Math.max(most, traffic), Number.MIN_VALUE);
  const svg = html`<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-size="${FONT_SIZE}" text-anchor="middle">
${arrows.map((arrow) => arrowMarkup(arrow, heaviest))}
${arrows.filter(({ text }) => text !== "").map(weightMarkup)}
${boxes.map(boxMarkup)}</svg>`;
  const omission = hub && `${hub.label} has an edge to every other node. Those edges are not drawn.`;
  return { svg: String(svg), width, series: [], omission };
}
