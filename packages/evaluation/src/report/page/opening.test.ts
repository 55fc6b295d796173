import { expect, it } from "vitest";
import { keyFiguresOf } from "./opening.ts";

const section = (titles, isSecondary) => ({
  keyFigures: titles.map((title) => ({ title, unit: "percent", figure: 50, isSecondary })),
});
const titlesOf = (...sections) => keyFiguresOf({ sections }).map(({ title }) => title);

it("opens a full report with its main figures alone", () => {
  expect(titlesOf(section(["a", "b", "c"]), section(["x", "y", "z"], true))).toEqual(["a", "b", "c"]);
});

it("keeps secondary figures where there is room", () => {
  expect(titlesOf(section(["a"]), section(["x"], true))).toEqual(["a", "x"]);
});
