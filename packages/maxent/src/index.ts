export * from "./maxent.ts";
export * from "./maxent-ranker.ts";
export type { MaxentOptions, MaxentRankerOptions } from "./options.ts";
