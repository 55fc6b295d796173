import { html, raw } from "hono/html";
import { isSynthetic, reportTitle } from "./corpus-names.ts";
import { blockMarkup } from "./page/blocks.ts";
import { list, type Markup } from "./page/markup.ts";
import { openingMarkup } from "./page/opening.ts";
import { reproduceMarkup } from "./page/reproduce.ts";
import { STYLE } from "./page/style.ts";
import type { Report, Section } from "./report.ts";
import { blockName } from "./tables/table-files.ts";

/** Should any text ever escape its escaping, the browser still runs nothing and fetches nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

function asideMarkup(kind: string, title: string, sentences: readonly string[]): Markup | false {
  return (
    sentences.length > 0 &&
    html`<aside role="note" class="${kind}"><h3>${title}</h3>${list(sentences)}</aside>`
  );
}

async function sectionMarkup(section: Section, tag: string): Promise<Markup> {
  const { name, title, summary, method, unmeasured } = section;
  const blocks = await Promise.all(
    section.blocks.map((block) => blockMarkup(block, blockName(section, block), tag)),
  );
  return html`<section id="${name}"><h2>${title}</h2>
${summary.length > 0 && list(summary)}
${blocks}
${asideMarkup("unmeasured", "What could not be measured", unmeasured)}
${asideMarkup("method", "How it was measured", method)}
</section>\n`;
}

/** One HTML page that needs no script and no other file. The same report gives the same bytes. */
export async function renderReport(report: Report): Promise<string> {
  const tag = isSynthetic(report) ? "synthetic data" : "";
  const sections = await Promise.all(report.sections.map((section) => sectionMarkup(section, tag)));
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${reportTitle(report)}</title>
<style>${raw(STYLE)}</style>
</head>
<body>
${openingMarkup(report)}
<main>
${sections}
${reproduceMarkup(report)}
</main>
</body>
</html>
`;
  return String(page);
}
