export type { Answer, Typed } from "./answer.ts";
export * from "./conversation.ts";
export type { Insight, RegisterEntry, Weighed } from "./insight.ts";
export type { Piece } from "./pieces.ts";
export * from "./user-study.ts";
export * from "./watch.ts";
