import { ACCENT, FONT, INK, MUTED, RULE, WASH } from "../drawing/theme.ts";

const PAGE = `
:root { --ink: ${INK}; --muted: ${MUTED}; --rule: ${RULE}; --wash: ${WASH}; --accent: ${ACCENT}; }
* { box-sizing: border-box; }
html { font: 100%/1.55 ${FONT}; color: var(--ink); background: white; text-size-adjust: 100%; print-color-adjust: exact; }
body { max-width: 62rem; margin: 0 auto; padding: clamp(1.25rem, 5vw, 3.5rem) clamp(1rem, 4vw, 2rem); overflow-wrap: break-word; counter-reset: section; }
h1, h2, h3, h4 { margin: 0; line-height: 1.25; break-after: avoid; }
h1, h2 { font-family: Charter, "Bitstream Charter", Cambria, Georgia, serif; }
h1 { margin-bottom: .75rem; font-size: clamp(1.7rem, 5vw, 2.5rem); }
h2 { margin-bottom: 1rem; font-size: 1.55rem; }
h3, h4 { font-size: 1rem; }
p, ul { max-width: 46rem; margin: .5rem 0; }
ul { padding-left: 1.2rem; }
li { margin: .35rem 0; }
a { color: var(--accent); text-underline-offset: .15em; }
code { font: .86em ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere; }
dd { margin: 0; }
nav, section { margin-top: 3rem; }
section { padding-top: 1.5rem; border-top: 2px solid var(--ink); counter-increment: section; }
section h2::before { content: counter(section) "\\2002"; color: var(--accent); }
aside { margin-top: 1.25rem; padding: .9rem 1.1rem .5rem; border-radius: .5rem; background: var(--wash); font-size: .9rem; break-inside: avoid; }
aside ul { max-width: none; }
.unmeasured, .notice, .tag { background: #fdf4dc; }
.notice { padding: .6rem .9rem; border-radius: .5rem; }
.tag { padding: .1em .5em; border-radius: 1em; font-size: .72rem; font-weight: 500; white-space: nowrap; }
header .small { max-width: none; }
.small, .interval, .absent, .baseline, summary { color: var(--muted); font-size: .82rem; }
.facts { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .4rem 1.5rem; }
.facts dt { color: var(--muted); }`;

const OPENING = `
.brand { color: var(--accent); font-size: .8rem; font-weight: 600; letter-spacing: .1em; text-transform: uppercase; }
.key-figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(10.75rem, 45%), 1fr)); gap: .75rem; margin: 1.75rem 0 .75rem; }
.key-figures div { display: grid; grid-template: subgrid / minmax(0, 1fr); grid-row: span 3; gap: .2rem; padding: .8rem .9rem; border-radius: .5rem; background: var(--wash); break-inside: avoid; }
.key-figures dt { font-size: .88rem; font-weight: 600; line-height: 1.3; }
.key-figures strong { color: var(--accent); font-size: clamp(1.3rem, 5vw, 1.5rem); line-height: 1.2; }
.key-figures .interval { display: block; }
.baseline { padding-top: .35rem; border-top: 1px solid var(--rule); line-height: 1.35; }
.baseline b { color: var(--ink); }
nav ol { margin: 0; padding-left: 1.5rem; }
nav li { margin: .7rem 0; break-inside: avoid; }
nav a, nav li::marker { font-weight: 600; }
nav p { margin: .1rem 0 0; font-size: .94rem; }`;

const BLOCKS = `
figure { display: grid; grid-template-columns: minmax(0, 1fr); gap: .6rem 2.5rem; margin: 1.75rem 0; padding-top: 1.25rem; border-top: 1px solid var(--rule); }
figcaption p { color: var(--muted); font-size: .85rem; line-height: 1.45; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; border-bottom: 1px solid var(--ink); font-size: .88rem; line-height: 1.35; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .55rem; border-top: 1px solid var(--rule); font-weight: 400; text-align: left; vertical-align: baseline; }
th:first-child { padding-left: 0; }
tr > :last-child { padding-right: 0; }
thead th { border-top: 0; border-bottom: 1px solid var(--ink); font-weight: 600; vertical-align: bottom; }
tr { break-inside: avoid; }
.long-text { min-width: 10em; overflow-wrap: anywhere; }
.figure { text-align: right; }
.value, .interval { white-space: nowrap; }
table .interval { display: block; font-size: .74rem; }
.drawing svg { display: block; width: 100%; height: auto; min-width: min(var(--width) * .75, 48rem); max-width: calc(var(--width) * 1.3); }
.graph-block svg { max-width: var(--width); margin: 0 auto; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1.1rem; margin: 0 0 .5rem; padding: 0; font-size: .85rem; list-style: none; }
.legend li { margin: 0; min-width: 0; }
.legend i { display: inline-block; width: .75em; height: .75em; margin-right: .4em; border-radius: 2px; }
summary { width: fit-content; padding: .25rem 0; cursor: pointer; }
.transcripts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 1.5rem 2.5rem; }
.transcripts h4 { padding-bottom: .4rem; border-bottom: 1px solid var(--ink); font-size: .9rem; }
.transcripts ol { margin: 0; padding: 0; font-size: .88rem; line-height: 1.35; list-style: none; }
.transcripts li { width: fit-content; max-width: 88%; padding: .35rem .65rem; border-radius: .5rem; background: var(--wash); break-inside: avoid; }
.transcripts .user { margin-left: auto; background: #e2eefa; }
.transcripts p { margin: 0; }
.transcripts b, .transcripts code, .transcripts em { display: block; color: var(--muted); font-size: .74rem; }
.transcripts b { font-size: .66rem; letter-spacing: .06em; text-transform: uppercase; }
.transcripts em { color: #8f3f00; }`;

const MEDIA = `
@media (min-width: 52rem), print {
  figure:not(.wide) { grid-template-columns: 15rem minmax(0, 1fr); }
}
@media screen and (max-width: 30rem) {
  /* A shadow at the right shows that there is more to scroll to; the white that moves with the content covers it at the end. */
  .scroll { background: linear-gradient(white, white) right / 1rem 100% no-repeat local, linear-gradient(to left, #0003, #0000) right / .75rem 100% no-repeat; }
  table { font-size: .8rem; }
  td.long-text:last-child { min-width: 20em; }
  th, td { padding-inline: .35rem; }
}
@page { margin: 16mm; @bottom-center { content: counter(page); font: 8pt ${FONT}; color: ${MUTED}; } }
@media print {
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; }
  figure:not(.transcripts-block, :has(.content > .scroll tr:nth-child(13))), #reproduce { break-inside: avoid; }
  figure.wide { display: block; }
  .wide figcaption { break-inside: avoid; break-after: avoid; }
  details { display: none; }
  .scroll { overflow: visible; }
  .drawing svg { min-width: 0; max-width: var(--width); max-height: 220mm; }
}`;

export const STYLE = PAGE + OPENING + BLOCKS + MEDIA;
