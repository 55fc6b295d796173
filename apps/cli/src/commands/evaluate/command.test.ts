import { EXPERIMENTS } from "@turnwise/evaluation";
import { expect, test } from "vitest";
import { EXPERIMENT_NAMES } from "./command.ts";

test("the help names every experiment, and says which run only when named", () => {
  const names = (optional) =>
    EXPERIMENTS.filter(({ isOptional = false }) => isOptional === optional).map(({ name }) => name);
  expect(EXPERIMENT_NAMES).toEqual({ usual: names(false), optional: names(true) });
});
