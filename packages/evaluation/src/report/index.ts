export { syntheticNote } from "./corpus-names.ts";
export { keyFiguresOf } from "./page/opening.ts";
export { renderReport } from "./render-report.ts";
export { shownInterval, shownValue } from "./shown-figures.ts";
export { isTableFileName, tableFiles } from "./tables/table-files.ts";
