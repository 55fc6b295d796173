export type { CorpusOptions } from "./dialogue-finder.ts";
export type { NamedBytes } from "./files/named-bytes.ts";
export type { TextOptions } from "./files/text.ts";
export { FORMATS, type Format } from "./formats/format.ts";
export { TURN_COLUMNS, type TurnColumn, type TurnTableOptions } from "./formats/turn-table/columns.ts";
export { entriesOf } from "./json/fields.ts";
export { type JsonRecord, parseJson } from "./json/json-records.ts";
export { LIMITS } from "./limits.ts";
export {
  actsSchema,
  answersSchema,
  dialogueSchema,
  goalSchema,
  turnSchema,
} from "./native/dialogue-schema.ts";
export { formatDialogue } from "./native/format-dialogue.ts";
export * from "./parse.ts";
export * from "./splits.ts";
export * from "./tables/examples.ts";
export * from "./tables/sheet.ts";
export type * from "./tables/table.ts";
export { TABLE_FORMATS, type TableOptions } from "./tables/table-reader.ts";
export { type TypedColumn, type TypedRow, type TypedTable, typedTable } from "./tables/typed-table.ts";
