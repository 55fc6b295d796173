import { html, raw } from "hono/html";
import type { DrawnBlock } from "../drawing/draw.ts";
import { seriesColour } from "../drawing/theme.ts";
import type { Block, GraphBlock, TableBlock, TranscriptLine, TranscriptsBlock } from "../report.ts";
import { tableOf } from "../tables/table-of.ts";
import { type Markup, prose } from "./markup.ts";
import { tableMarkup } from "./table.ts";

/** Nobody reads more rows than this under a chart; the exported table has them all. */
const MOST_ROWS = 150;
/** Wider tables and drawings take the page's whole width, with the caption above them. */
const BESIDE_CAPTION = { columns: 4, pixels: 560 };

interface Body {
  readonly content: Markup;
  readonly isWide: boolean;
}

function lineMarkup({ speaker, acts, text, remark }: TranscriptLine): Markup {
  return html`<li class="${speaker}"><b>${speaker}</b>${text && html`<p dir="auto">${text}</p>`}<code>${acts}</code>${remark && html`<em>${remark}</em>`}</li>\n`;
}

function transcriptsMarkup({ transcripts }: TranscriptsBlock): Markup {
  const calls = transcripts.map(
    ({ title, lines }) => html`<div><h4>${title}</h4><ol>${lines.map(lineMarkup)}</ol></div>`,
  );
  return html`<div class="transcripts">${calls}</div>`;
}

function edgesTable({ name, title, nodes, edges }: GraphBlock): TableBlock {
  const labels = new Map(nodes.map(({ id, label }) => [id, label]));
  const rows = edges.map(({ from, to }) => [labels.get(from)!, labels.get(to)!]);
  return { kind: "table", name, title, columns: [{ title: "From" }, { title: "To" }], rows };
}

function isEmpty(block: Block): boolean {
  if (block.kind === "graph") return block.nodes.length === 0;
  return block.kind === "transcripts" ? block.transcripts.length === 0 : tableOf(block)!.rows.length === 0;
}

async function drawnBody(block: DrawnBlock): Promise<Body> {
  const { svg, width, series, omission } = await (await import("../drawing/draw.ts")).draw(block);
  const keys = series.map(
    (name, index) => name && html`<li><i style="background:${seriesColour(index)}"></i>${name}</li>`,
  );
  const table = block.kind === "graph" ? edgesTable(block) : tableOf(block)!;
  const content = html`${keys.some(Boolean) && html`<ul class="legend">${keys}</ul>`}
<div class="scroll drawing" role="img" aria-label="${block.title}" tabindex="0" style="--width:${width}px">${raw(svg)}</div>
${omission && html`<p class="small">${omission}</p>`}
${table.rows.length <= MOST_ROWS && html`<details><summary>As a table</summary>${tableMarkup(table)}</details>`}`;
  return { content, isWide: width > BESIDE_CAPTION.pixels };
}

async function bodyOf(block: Block): Promise<Body> {
  if (isEmpty(block))
    return { content: html`<p class="absent">There is nothing to show.</p>`, isWide: false };
  if (block.kind === "transcripts") return { content: transcriptsMarkup(block), isWide: true };
  if (block.kind !== "table") return drawnBody(block);
  return { content: tableMarkup(block), isWide: block.columns.length > BESIDE_CAPTION.columns };
}

/** A block with its caption. `tag` is a word that must travel with it, should someone cut it out of the page. */
export async function blockMarkup(block: Block, id: string, tag: string): Promise<Markup> {
  const { content, isWide } = await bodyOf(block);
  return html`<figure id="${id}" class="${block.kind}-block${isWide && " wide"}">
<figcaption><h3>${block.title}${tag && html` <span class="tag">${tag}</span>`}</h3>${block.note && html`<p>${prose(block.note)}</p>`}</figcaption>
<div class="content">${content}</div>
</figure>\n`;
}
