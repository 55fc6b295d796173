import type { Browser } from "playwright-core";
import { beforeAll } from "vitest";
import which from "which";
import { describeWithProgram } from "./needs.ts";

/** Keeps the browser from calling out on its own. */
const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** A suite that shares one headless Chromium, found on PATH. */
export function describeWithBrowser(name: string, suite: (browser: () => Browser) => void): void {
  describeWithProgram(name, "chromium", () => {
    let browser: Browser;
    beforeAll(async () => {
      const { chromium } = await import("playwright-core");
      browser = await chromium.launch({ executablePath: which.sync("chromium"), args: OFFLINE });
      return () => browser.close();
    });
    suite(() => browser);
  });
}
