/** A figure and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** How to show a number. A `percent` is stored as a number from 0 to 100. */
export type Unit = "percent" | "bits" | "count" | "number" | "auc" | "p" | "seconds";

/** `null` is a figure that could not be measured. */
export type Figure = number | Estimate | null;

/** A figure takes its column's unit unless it has its own. */
export type Cell = string | Figure | { readonly figure: Figure; readonly unit: Unit };

interface Titled {
  /** Unique in its section; lower case with hyphens. It names the block's exported files. */
  readonly name: string;
  readonly title: string;
  /** How to read it, or what differs from the paper. */
  readonly note?: string;
}

export interface TableBlock extends Titled {
  readonly kind: "table";
  readonly columns: readonly { readonly title: string; readonly unit?: Unit }[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Axis {
  readonly title: string;
  readonly unit?: Unit;
}

export interface BarsBlock extends Titled {
  readonly kind: "bars";
  readonly axis: Axis;
  readonly bars: readonly { readonly label: string; readonly series?: string; readonly figure: Figure }[];
}

export interface PlotBlock extends Titled {
  readonly kind: "lines" | "scatter";
  readonly x: Axis;
  readonly y: Axis;
  /** Draws y = x, for calibration. */
  readonly diagonal?: boolean;
  readonly points: readonly { readonly x: number; readonly y: Figure; readonly series?: string }[];
}

export interface HeatmapBlock extends Titled {
  readonly kind: "heatmap";
  readonly x: Axis;
  readonly y: Axis;
  readonly cells: readonly { readonly x: string; readonly y: string; readonly count: number }[];
}

export interface GraphBlock extends Titled {
  readonly kind: "graph";
  readonly nodes: readonly { readonly id: string; readonly label: string; readonly highlighted?: boolean }[];
  readonly edges: readonly { readonly from: string; readonly to: string; readonly weight?: number }[];
}

export interface TranscriptLine {
  readonly speaker: "system" | "user";
  readonly acts: string;
  readonly text?: string;
  /** Such as a barge-in, or what was misheard. */
  readonly remark?: string;
}

export interface TranscriptsBlock extends Titled {
  readonly kind: "transcripts";
  readonly transcripts: readonly { readonly title: string; readonly lines: readonly TranscriptLine[] }[];
}

export type Block = TableBlock | BarsBlock | PlotBlock | HeatmapBlock | GraphBlock | TranscriptsBlock;

/** The default models' figures: per cent, per cent, and bits. */
export interface Headline {
  readonly recognitionAccuracy?: number;
  readonly matching?: number;
  readonly replyCost?: number;
  readonly judgeAuc?: number;
}

/** A figure for the top of the report and the terminal, against its baseline. */
export interface KeyFigure {
  readonly title: string;
  readonly unit: Unit;
  readonly figure: Figure;
  readonly baseline?: { readonly title: string; readonly figure: Figure };
  /** It gives way where a report has more key figures than a reader can take in. */
  readonly isSecondary?: boolean;
}

/** What an experiment found. All text is plain: the renderer escapes it. */
export interface Findings {
  /** A few sentences that the figures support, such as whether a paper's finding holds here. */
  readonly summary: readonly string[];
  /** How it was measured, and what differs from the paper's data. */
  readonly method: readonly string[];
  readonly blocks: readonly Block[];
  /** A sentence for each thing that could not be measured, saying what it would need. */
  readonly unmeasured: readonly string[];
  readonly keyFigures?: readonly KeyFigure[];
  readonly headline?: Headline;
}

export interface Section extends Findings {
  readonly name: string;
  readonly title: string;
}

export interface CorpusSummary {
  readonly name: string;
  readonly format: string;
  readonly synthetic: boolean;
  readonly dialogues: number;
  readonly systemTurns: number;
  readonly userTurns: number;
  /** Of the corpus in native form. */
  readonly sha256: string;
}

/** All that `report.json` holds, and `report.html` shows. */
export interface Report {
  readonly title: string;
  readonly headline: Headline;
  /** The corpus, then the test corpus or the one that it is compared with. */
  readonly corpora: readonly CorpusSummary[];
  readonly sections: readonly Section[];
  readonly reproduce: {
    readonly version: string;
    readonly seed: number;
    /** The options that bear on the figures, as they would be typed. */
    readonly options: readonly string[];
  };
}

/** For a report's note on how to reproduce it. */
export interface ReportOptions {
  readonly version?: string;
  readonly typedOptions?: readonly string[];
}

/** Findings for an experiment that the corpus cannot support at all. */
export function unmeasured(...sentences: string[]): Findings {
  return { summary: [], method: [], blocks: [], unmeasured: sentences };
}
