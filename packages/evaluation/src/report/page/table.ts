import { html } from "hono/html";
import type { Cell, TableBlock, Unit } from "../report.ts";
import { measureOf, shownInterval, shownValue } from "../shown-figures.ts";
import { columnKinds } from "../tables/table-of.ts";
import type { Markup } from "./markup.ts";

function contentOf(cell: Cell, columnUnit?: Unit): Markup {
  // A shape has no spaces, so it may break between its acts and slots.
  if (typeof cell === "string")
    return html`${cell.split(/(?<=[&,_]|[a-z][.(])(?=\p{L})/u).map((part, index) => [index > 0 && html`<wbr>`, part])}`;
  const { figure, unit } = measureOf(cell, columnUnit);
  const interval = shownInterval(figure, unit);
  return html`<span class="${figure === null ? "absent" : "value"}">${shownValue(figure, unit)}</span>${interval && html` <span class="interval">${interval}</span>`}`;
}

/** A table that scrolls on its own where the screen is too narrow for it. */
export function tableMarkup(table: TableBlock): Markup {
  const { title, columns, rows } = table;
  const kinds = columnKinds(table);
  const cellOf = (cell: Cell, column: number): Markup => {
    const content = contentOf(cell, columns[column]?.unit);
    return column === 0
      ? html`<th scope="row" class="${kinds[column]}">${content}</th>`
      : html`<td class="${kinds[column]}">${content}</td>`;
  };
  return html`<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr>${columns.map((column, index) => html`<th scope="col" class="${kinds[index]}">${column.title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cellOf)}</tr>\n`)}</tbody>
</table></div>`;
}
