import { describe, expect, it } from "vitest";
import { parseXmlBif } from "./xmlbif-reader.ts";

/** B's table begins on line 5. */
function xml(tag: string, contents: string, prologue = ""): string {
  return `${prologue}<BIF><NETWORK>
<VARIABLE><NAME> A </NAME><OUTCOME>yes</OUTCOME><OUTCOME><![CDATA[<no>]]></OUTCOME></VARIABLE>
<VARIABLE><NAME>B</NAME><VALUE>x</VALUE><VALUE>y</VALUE></VARIABLE>
<DEFINITION><FOR>A</FOR><TABLE>0.4 0.6</TABLE></DEFINITION>
<${tag}><FOR>B</FOR><GIVEN>A</GIVEN>${contents}</${tag}>
</NETWORK></BIF>`;
}

describe("parseXmlBif", () => {
  it.each([
    ["DEFINITION", "<TABLE>0.1 0.9<!-- 7 -->0.25 0.75</TABLE>"],
    ["PROBABILITY", "<TABLE>0.1 0.25 0.9 0.75</TABLE>"],
    [
      "PROBABILITY",
      "<ENTRY><VALUE>&lt;no></VALUE><TABLE>.25 .75</TABLE></ENTRY><DEFAULT><TABLE>.1 .9</TABLE></DEFAULT>",
    ],
  ])("reads a table in %s (%#)", (tag, contents) => {
    expect([...parseXmlBif(xml(tag, contents)).variables[1]!.table]).toEqual([0.1, 0.9, 0.25, 0.75]);
  });

  it.each([
    [xml("DEFINITION", "<TABLE>\n0.1 0.9\n0.5 0.4</TABLE>"), /line 7: variable "B": .* must sum to 1/],
    [xml("DEFINITION", "<TABLE>0.1 0.9</table>"), /line 5: not well-formed XML/],
    [xml("DEFINITION", "<FOR>A</FOR>"), /line 5: <DEFINITION> needs one <FOR>, got 2/],
    [xml("OTHER", ""), /line 3: variable "B": has no table/],
    [xml("DEFINITION", "").replace("<VARIABLE>", '<VARIABLE TYPE="utility">'), /line 2: .*got "utility"/],
    [
      xml("DEFINITION", "<TABLE>&row;</TABLE>", '<!DOCTYPE BIF [<!ENTITY row "1 0 1 0">]>'),
      /line 5: .*&row;/,
    ],
    ["<html></html>", /line 1: <html> needs one <NETWORK>/],
  ])("refuses a faulty file, with the place (%#)", (text, message) => {
    expect(() => parseXmlBif(text)).toThrow(message);
  });
});
