import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { workplace } from "../testing/run-cli.ts";

const { at, turnwise } = workplace();

function writeCalls(name, reply) {
  const turns = [
    { speaker: "system", acts: [{ type: "request", slots: { from: null } }] },
    { speaker: "user", ...reply },
  ];
  writeFileSync(
    at(name),
    Array.from({ length: 20 }, (_, id) => `${JSON.stringify({ id: `c${id}`, turns })}\n`).join(""),
  );
}
writeCalls("noisy.jsonl", { acts: [], bargeIn: { afterActs: 1 } });
writeCalls("clear.jsonl", { acts: [{ type: "inform", slots: { from: "oakland" } }] });

const evaluate = (corpus, out) =>
  turnwise("evaluate", corpus, "--only", "trouble", "--jobs", "1", "--out", out);
const tablesIn = (out) => readdirSync(at(out, "tables")).filter((name) => !name.startsWith("."));

describe("a report's folder", () => {
  it("holds the same bytes for the same inputs, and the terminal ends with the page's path", () => {
    expect(evaluate("noisy.jsonl", "first").stdout).toMatch(/\nReport: first.report\.html\n$/);
    evaluate("noisy.jsonl", "second");
    for (const name of ["report.html", "report.json", "tables/trouble--silence.tex"]) {
      expect(readFileSync(at("second", name), "utf8")).toBe(readFileSync(at("first", name), "utf8"));
    }
  });

  it("loses an earlier run's tables, but none that someone added or changed", () => {
    evaluate("noisy.jsonl", "kept");
    expect(tablesIn("kept")).toHaveLength(4);
    appendFileSync(at("kept/tables/trouble--silence.tex"), "% my note\n");
    copyFileSync(at("kept/tables/trouble--silence.csv"), at("kept/tables/trouble--my-copy.csv"));
    evaluate("clear.jsonl", "kept");
    expect(tablesIn("kept")).toEqual(["trouble--my-copy.csv", "trouble--silence.tex"]);
  });
});
