export type { CorpusOptions } from "./corpus-reader.ts";
export { FORMATS, type Format } from "./formats/format.ts";
export { checked } from "./json/check.ts";
export { LIMITS } from "./limits.ts";
export { dialogueSchema } from "./native/dialogue-schema.ts";
export { formatDialogue } from "./native/format-dialogue.ts";
export * from "./splits.ts";
