import type { Browser } from "playwright-core";
import { beforeAll, describe } from "vitest";
import which from "which";

/** Keeps the browser from calling out on its own. */
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * A suite that shares one headless Chromium, found on PATH. Without it the suite says that it is skipped; in CI it
 * runs and fails.
 */
export function describeWithBrowser(name: string, suite: (browser: () => Browser) => void): void {
  if (which.sync("chromium", { nothrow: true }) === null && !process.env.CI) {
    console.warn(`Skipped "${name}": it needs chromium on PATH`);
    describe(name, (test) => test.skip("needs chromium"));
    return;
  }
  describe(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      const { chromium } = await import("playwright-core");
      browser = await chromium.launch({ executablePath: which.sync("chromium"), args: OFFLINE });
      return () => browser.close();
    });
    suite(() => browser);
  });
}
