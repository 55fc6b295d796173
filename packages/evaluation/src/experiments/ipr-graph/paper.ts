/** What the paper reports for one of its corpora. Rates are per cent; lengths count both sides' turns. */
interface PaperFigures {
  readonly corpus: string;
  /** Table 1: dialogues, system turns, user turns, system acts, user acts, attributes. */
  readonly counts: readonly number[];
  /** Table 2: the manager's nodes and edges, then the user's. */
  readonly sizes: readonly number[];
  /** Table 3. */
  readonly real: { readonly completion: number; readonly length: number };
  readonly generated: { readonly completion: number; readonly length: number };
  readonly generatedClosing?: { readonly completion: number; readonly length: number };
  /** Table 4. */
  readonly smoothing: { readonly both: number; readonly system: number; readonly user: number };
}

export const DIHANA: PaperFigures = {
  corpus: "Dihana",
  counts: [900, 9133, 6280, 27, 45, 13],
  sizes: [7466, 5049, 7387, 4289],
  real: { completion: 100, length: 15.2 },
  generated: { completion: 93, length: 15 },
  smoothing: { both: 34.4, system: 31.7, user: 37.5 },
};

export const LETS_GO: PaperFigures = {
  corpus: "Let's Go 2005",
  counts: [1840, 28141, 28071, 49, 138, 14],
  sizes: [13634, 9906, 13648, 10199],
  real: { completion: 51.96, length: 40.91 },
  generated: { completion: 92, length: 54 },
  generatedClosing: { completion: 77, length: 46.5 },
  smoothing: { both: 22.2, system: 19.1, user: 25.4 },
};

export const PAPER: readonly PaperFigures[] = [DIHANA, LETS_GO];
