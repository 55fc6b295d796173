import { html } from "hono/html";

/** What the `html` template gives. It escapes whatever is put into it, apart from other markup. */
export type Markup = ReturnType<typeof html>;

/** A sentence in which backticks mark the names of fields and options. */
export function prose(text: string): Markup {
  return html`${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 0 ? part : html`<code>${part}</code>`))}`;
}

export function list(sentences: readonly string[]): Markup {
  return html`<ul>${sentences.map((sentence) => html`<li>${prose(sentence)}</li>`)}</ul>`;
}
