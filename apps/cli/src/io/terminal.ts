/** Control characters and those that reorder text, apart from line ends and tabs. */
const ACTIVE = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const CLEAR_LINE = "\r\u001b[K";

/** Text from a corpus stays text: it cannot move the cursor or recolour the terminal. JSON stays equal JSON. */
export function inert(text: string): string {
  return text.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A result, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

/** A message, on standard error, in place of any line of progress. */
export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ""}${inert(message)}\n`);
}

/** Shows how long work is going: in one line on a terminal, and in a line now and then in a log. */
export async function withProgress<Result>(describe: () => string, work: Promise<Result>): Promise<Result> {
  const { isTTY } = process.stderr;
  const began = performance.now();
  const show = (): void => {
    const line = `${describe()} (${Math.round((performance.now() - began) / 1000)} s)`;
    process.stderr.write(isTTY ? `${CLEAR_LINE}${inert(line)}` : `${inert(line)}\n`);
  };
  const timer = setInterval(show, isTTY ? 500 : 10_000);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rows with their columns lined up: numbers to the right, text to the left. */
export function aligned(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) =>
      typeof cell === "number" ? cell.toLocaleString("en") : inert(cell).replace(/\s/g, " "),
    ),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    isNumeric: rows.some((row) => typeof row[column] === "number"),
  }));
  const padded = (cell: string, column: number): string => {
    const { width, isNumeric } = columns[column]!;
    return isNumeric ? cell.padStart(width) : cell.padEnd(width);
  };
  return cells.map((row) => `  ${row.map(padded).join("  ")}`.trimEnd()).join("\n");
}
