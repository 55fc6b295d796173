import { html } from "hono/html";
import { corpusName, isSynthetic, reportTitle, syntheticNote } from "../corpus-names.ts";
import type { CorpusSummary, Headline, KeyFigure, Report } from "../report.ts";
import { shownInterval, shownValue } from "../shown-figures.ts";
import { type Markup, prose } from "./markup.ts";

/** With fewer, a test part holds only a handful. */
const ENOUGH_DIALOGUES = 30;

const MOST_KEY_FIGURES = 5;

const MEANINGS: Record<keyof Headline, string> = {
  recognitionAccuracy: "Recognition accuracy is how often a caller's turn is understood in full.",
  matching: "Matching is how often the manager says what the logged system said.",
  replyCost: "Reply cost is how surprised the simulated caller is by real replies; lower is better.",
  judgeAuc: "Judge AUC is how well simulated calls can be told from real ones; at 0.5 they cannot.",
};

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
  const figures = sections
    .flatMap(({ keyFigures = [] }) => keyFigures)
    .filter(({ figure }) => figure !== null);
  const main = figures.filter(({ isSecondary }) => !isSecondary);
  return figures.length > MOST_KEY_FIGURES ? main : figures;
}

/** What a reader with one minute needs: the corpus, the key figures, and each section's first finding. */
export function openingMarkup(report: Report): Markup {
  const figures = keyFiguresOf(report);
  const meanings = Object.entries(MEANINGS).flatMap(([name, meaning]) =>
    name in report.headline ? meaning : [],
  );
  const isSmall = report.corpora.some(({ dialogues }) => dialogues < ENOUGH_DIALOGUES);
  const entries = report.sections.map(({ name, title, summary, unmeasured }) => {
    const finding = summary[0] ?? unmeasured[0];
    return html`<li><a href="#${name}">${title}</a>${finding && html`<p>${prose(finding)}</p>`}</li>\n`;
  });
  return html`<header>
<p class="brand">Turnwise report</p>
<h1>${reportTitle(report)}</h1>
${report.corpora.map(corpusMarkup)}
${isSynthetic(report) && html`<p class="notice">${syntheticNote(report)} A program made them, so figures from them are no evidence about real callers.</p>`}
${isSmall && html`<p class="notice">With so few dialogues, every figure here is rough, and so is its interval.</p>`}
${figures.length > 0 && html`<dl class="key-figures">${figures.map(keyFigureMarkup)}</dl>`}
<p class="small">${meanings.join(" ")} Brackets, whiskers and bands show 95% intervals.</p>
</header>
<nav aria-labelledby="contents"><h2 id="contents">Contents and findings</h2>
<ol>${entries}<li><a href="#reproduce">How to reproduce this report</a></li></ol>
</nav>`;
}
