import { html } from "hono/html";
import { corpusName } from "../corpus-names.ts";
import type { Report } from "../report.ts";
import type { Markup } from "./markup.ts";

export function reproduceMarkup({ corpora, reproduce: { version, seed, options } }: Report): Markup {
  const hashes = corpora.map(
    (corpus) =>
      html`<dt>Corpus</dt><dd>${corpusName(corpus)}, in the format ${corpus.format}<br>SHA-256 <code>${corpus.sha256}</code></dd>`,
  );
  return html`<section id="reproduce"><h2>How to reproduce this report</h2>
<p>The same version, corpus, seed and options give the same figures, on any number of threads.</p>
<dl class="facts">
<dt>Version</dt><dd>Turnwise ${version}</dd>
<dt>Seed</dt><dd>${seed}</dd>
<dt>Options</dt><dd>${options.length === 0 ? "the defaults" : html`<code>${options.join(" ")}</code>`}</dd>
${hashes}
</dl>
<p class="small">A hash is of the corpus in native form, as <code>turnwise convert</code> writes it. Beside this page,
<code>report.json</code> has every figure, and the folder <code>tables</code> has the tables as CSV and LaTeX.</p>
</section>`;
}
