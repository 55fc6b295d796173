import { describe, expect, it } from "vitest";
import { sampleReport } from "../testing/sample-report.ts";
import { isTableFileName, tableFiles } from "./table-files.ts";

describe("a report's exported tables", () => {
  it("are CSV and LaTeX for a table, and CSV for a chart", () => {
    const names = [...tableFiles(sampleReport()).keys()];
    expect(names.map((name) => name.replace("models--", ""))).toEqual([
      "scores.csv",
      "scores.tex",
      "bars.csv",
      "lines.csv",
      "scatter.csv",
      "confusions.csv",
    ]);
    expect(names.every(isTableFileName)).toBe(true);
  });

  it("give each number a CSV cell of its own, unrounded", () => {
    expect(tableFiles(sampleReport()).get("models--scores.csv").split("\r\n")).toEqual([
      'Prompt,Accuracy (%),"Accuracy, low","Accuracy, high",Other,"Other, unit"',
      "request(from),81.25,79.25,83.25,1.5,bits",
      "hello(),,,,0.0001,p",
      "",
    ]);
  });

  it("never hold a formula", () => {
    const files = tableFiles(sampleReport("=1+1"));
    expect(files.get("models--scores.csv")).toContain("'=1+1");
    for (const [name, text] of files) if (name.endsWith(".csv")) expect(text).not.toMatch(/(^|,)"?=/m);
  });

  it("keep text as text in LaTeX", () => {
    const latex = tableFiles(sampleReport("[a]&b_c\n\n\\input{x} 5%")).get("models--scores.tex");
    expect(latex).toContain("{[}a{]}\\&b\\_c \\textbackslash{}input\\{x\\} 5\\% & 81.3\\% {\\footnotesize");
    expect(latex).toContain("hello() & not measured & \\textless{} 0.001 \\\\");
  });

  it("each say when the corpus is synthetic", () => {
    for (const text of tableFiles(sampleReport("demo", true)).values()) expect(text).toContain("synthetic");
  });
});
