export * from "../index.ts";
export * from "./read.ts";
