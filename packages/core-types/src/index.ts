export * from "./act.ts";
export * from "./as-seen.ts";
export type * from "./dialogue.ts";
export * from "./input-error.ts";
export * from "./notation.ts";
export * from "./shape.ts";
export * from "./triples.ts";
