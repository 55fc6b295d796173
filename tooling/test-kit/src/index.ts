export * from "./browser.ts";
export * from "./learner-checks.ts";
export * from "./ranker-checks.ts";
export * from "./shared-data.ts";
