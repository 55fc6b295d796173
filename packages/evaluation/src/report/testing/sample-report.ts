import type { Block, Report } from "../report.ts";

const about = (value: number) => ({ value, low: value - 2, high: value + 2 });

/** Made-up figures in every kind of block, with `text` in every place that a corpus's text can reach. */
export function sampleReport(text = "request(from)", synthetic = false): Report {
  const blocks: Block[] = [
    {
      kind: "table",
      name: "scores",
      title: "Scores",
      note: text,
      columns: [{ title: "Prompt" }, { title: "Accuracy", unit: "percent" }, { title: "Other" }],
      rows: [
        [text, about(81.25), { figure: 1.5, unit: "bits" }],
        ["hello()", null, { figure: 0.0001, unit: "p" }],
      ],
    },
    {
      kind: "bars",
      name: "bars",
      title: text,
      axis: { title: "Share", unit: "percent" },
      bars: [
        { label: text, series: "Real", figure: about(40) },
        { label: text, series: text, figure: about(35) },
        { label: "hello()", series: "Real", figure: null },
      ],
    },
    ...(["lines", "scatter"] as const).map((kind) => ({
      kind,
      name: kind,
      title: "Calibration",
      x: { title: text },
      y: { title: "Right", unit: "percent" as const },
      diagonal: true,
      points: [10, 50, 90].flatMap((x) => [
        { x, y: about(x + 3), series: text },
        { x, y: x / 2, series: "Baseline" },
      ]),
    })),
    {
      kind: "heatmap",
      name: "confusions",
      title: "Confusions",
      x: { title: "Heard" },
      y: { title: "Meant" },
      cells: [
        { x: "affirm()", y: text, count: 3 },
        { x: text, y: text, count: 1200 },
        { x: "affirm()", y: "affirm()", count: 70 },
      ],
    },
    {
      kind: "graph",
      name: "paths",
      title: "Paths",
      nodes: [
        { id: text, label: text, highlighted: true },
        { id: "b", label: "inform(from)" },
      ],
      edges: [
        { from: text, to: "b", weight: 120 },
        { from: "b", to: text, weight: 7 },
        { from: "b", to: "b" },
      ],
    },
    {
      kind: "transcripts",
      name: "calls",
      title: "Calls",
      transcripts: ["Real", text].map((title) => ({
        title,
        lines: [
          { speaker: "system", acts: text, text },
          { speaker: "user", acts: "inform(from=oakland)", remark: text },
        ],
      })),
    },
  ];
  const keyFigures = [
    {
      title: "Accuracy",
      unit: "percent",
      figure: about(81.25),
      baseline: { title: "top hypothesis", figure: 70 },
    },
    { title: "Reply cost", unit: "bits", figure: null },
  ] as const;
  return {
    title: `Evaluation of ${text}`,
    headline: {},
    corpora: [
      {
        name: text,
        format: "native",
        synthetic,
        dialogues: 3,
        systemTurns: 9,
        userTurns: 8,
        sha256: "ab".repeat(32),
      },
    ],
    sections: [
      {
        name: "models",
        title: "Models",
        summary: [text],
        method: [text],
        blocks,
        unmeasured: [],
        keyFigures,
      },
      {
        name: "timing",
        title: "Timing",
        summary: [],
        method: [],
        blocks: [],
        unmeasured: ["Durations need `start` and `end`."],
      },
    ],
    reproduce: { version: "1.2.3", seed: 7, options: [`--test ${text}`] },
  };
}
