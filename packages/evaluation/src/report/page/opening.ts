import { html } from "hono/html";
import { corpusName, isSynthetic, reportTitle, syntheticNote } from "../corpus-names.ts";
import type { CorpusSummary, KeyFigure, Report } from "../report.ts";
import { shownInterval, shownValue } from "../shown-figures.ts";
import { type Markup, prose } from "./markup.ts";

function corpusMarkup(corpus: CorpusSummary): Markup {
  const [dialogues, system, user] = [corpus.dialogues, corpus.systemTurns, corpus.userTurns].map((count) =>
    shownValue(count, "count"),
  );
  const noun = corpus.dialogues === 1 ? "dialogue" : "dialogues";
  return html`<p><b>${corpusName(corpus)}</b>: ${dialogues} ${noun}, with ${system} system turns and ${user} user turns.</p>`;
}

function keyFigureMarkup({ title, unit, figure, baseline }: KeyFigure): Markup {
  const against =
    baseline !== undefined &&
    baseline.figure !== null &&
    html`<dd class="baseline">against <b>${shownValue(baseline.figure, unit)}</b>: ${baseline.title}</dd>`;
  return html`<div><dt>${title}</dt><dd><strong>${shownValue(figure, unit)}</strong> <span class="interval">${shownInterval(figure, unit)}</span></dd>${against}</div>\n`;
}

/** The figures that open the report and that the terminal shows. */
export function keyFiguresOf({ sections }: Report): KeyFigure[] {
  return sections.flatMap(({ keyFigures = [] }) => keyFigures).filter(({ figure }) => figure !== null);
}

/** What a reader with one minute needs: the corpus, the key figures, and each section's first finding. */
export function openingMarkup(report: Report): Markup {
  const figures = keyFiguresOf(report);
  const entries = report.sections.map(({ name, title, summary, unmeasured }) => {
    const finding = summary[0] ?? unmeasured[0];
    return html`<li><a href="#${name}">${title}</a>${finding && html`<p>${prose(finding)}</p>`}</li>\n`;
  });
  return html`<header>
<p class="brand">Turnwise report</p>
<h1>${reportTitle(report)}</h1>
${report.corpora.map(corpusMarkup)}
${isSynthetic(report) && html`<p class="notice">${syntheticNote(report)} A program made them, so figures from them are no evidence about real callers.</p>`}
${figures.length > 0 && html`<dl class="key-figures">${figures.map(keyFigureMarkup)}</dl>`}
<p class="small">Brackets, whiskers and bands show 95% intervals.</p>
</header>
<nav aria-labelledby="contents"><h2 id="contents">Contents and findings</h2>
<ol>${entries}<li><a href="#reproduce">How to reproduce this report</a></li></ol>
</nav>`;
}
