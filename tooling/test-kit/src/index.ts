export * from "./browser.ts";
export * from "./learner-checks.ts";
export * from "./needs.ts";
export * from "./ranker-checks.ts";
export * from "./shared-data.ts";
