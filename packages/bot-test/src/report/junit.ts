import type { FailedCall, TestResult } from "./result.ts";

/** What XML 1.0 cannot hold even as a reference, and the other controls, which a CI page would pass to a terminal. */
const UNWRITABLE = /(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escaped(text: string): string {
  return text
    .replace(UNWRITABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function testCase(call: number, failed: FailedCall | undefined): string {
  const opening = `    <testcase classname="turnwise" name="call ${call}"`;
  if (failed === undefined) return `${opening}/>\n`;
  const { cause, reason, transcript, replay } = failed;
  const message = escaped(`${cause}: ${reason}`.replace(/\s+/g, " "));
  const body = escaped(`${reason}\n\n${transcript}\n\nReplay: ${replay}`);
  return `${opening}>\n      <failure type="${cause}" message="${message}">${body}</failure>\n    </testcase>\n`;
}

/** JUnit XML with a test case for each call. It holds no times, so the same run gives the same bytes. */
export function junitOf({ calls, failures }: TestResult): string {
  const failed = new Map(failures.flatMap((group) => group.calls).map((each) => [each.call, each]));
  const counts = `tests="${calls.length}" failures="${failed.size}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    `<testsuites ${counts}>\n  <testsuite name="turnwise test" ${counts}>\n`,
    ...calls.map((call) => testCase(call, failed.get(call))),
    "  </testsuite>\n</testsuites>\n",
  ].join("");
}
