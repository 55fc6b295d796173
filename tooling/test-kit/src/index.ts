export * from "./learner-checks.ts";
export * from "./shared-data.ts";
