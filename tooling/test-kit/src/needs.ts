import { describe } from "vitest";
import which from "which";

/** A suite that needs something from outside. Without it the suite says that it is skipped; in CI it runs and fails. */
export function describeNeeding(name: string, need: string, isPresent: boolean, suite: () => void): void {
  if (isPresent || process.env.CI) {
    describe(name, suite);
    return;
  }
  console.warn(`Skipped "${name}": it needs ${need}`);
  describe(name, (test) => test.skip(`needs ${need}`));
}

export function describeWithProgram(name: string, program: string, suite: () => void): void {
  describeNeeding(name, `${program} on PATH`, which.sync(program, { nothrow: true }) !== null, suite);
}
