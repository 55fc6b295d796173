import { once } from "node:events";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { describeWithBrowser } from "@turnwise/test-kit";
import { Hono } from "hono";
import { beforeAll, expect, it, onTestFinished } from "vitest";

const TABLE = [
  "dialogue,speaker,text,acts",
  ...Array.from({ length: 12 }, (_, id) => [
    `${id},system,Tea or coffee?,request(drink)`,
    `${id},user,${id % 2 ? "tea" : "coffee"} please,inform(drink=${id % 2 ? "tea" : "coffee"})`,
    `${id},system,Coming up.,bye()`,
  ]).flat(),
].join("\n");

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

describeWithBrowser("the built site", (browser) => {
  let site;
  beforeAll(async () => {
    const app = new Hono().use(serveStatic({ root: resolve(import.meta.dirname, "../dist") }));
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
    await once(server, "listening");
    site = `http://127.0.0.1:${server.address().port}/`;
    return () => server.close();
  });

  async function visit(path, options) {
    const page = await browser().newPage(options);
    page.setDefaultTimeout(100_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.context().on("request", (request) => {
      if (request.method() !== "GET" || !request.url().startsWith(site)) faults.push(request.url());
    });
    onTestFinished(() => expect(faults).toEqual([]));
    await page.goto(site + path);
    return page;
  }

  it("lists every page in its sidebar", async () => {
    const page = await visit("");
    const links = await page
      .locator(".VPSidebar a.link")
      .evaluateAll((all) => all.map(({ pathname }) => pathname));
    const pages = readdirSync(import.meta.dirname, { recursive: true }).filter((path) =>
      path.endsWith(".md"),
    );
    expect(links.map((link) => link.replace(/\/$/, "/index.html")).sort()).toEqual(
      pages.map((path) => `/${path.replaceAll("\\", "/").replace(/md$/, "html")}`).sort(),
    );
  });

  it("trains on the demo corpus in a worker, then talks and plays simulated calls", async () => {
    const page = await visit("playground.html");
    await page.getByRole("button", { name: "Train on the demo corpus" }).click();
    await page.getByRole("status").getByText("Learning the").waitFor();
    expect(page.workers()).toHaveLength(1);

    const log = page.getByRole("log");
    await log.getByText("Welcome").waitFor();
    await page.getByRole("textbox").fill("from oakland");
    await page.keyboard.press("Enter");
    await page
      .getByRole("region", { name: "N-best" })
      .getByText("inform(from=oakland)", { exact: true })
      .waitFor();

    await page.getByLabel("Speaking pace").uncheck();
    await page.getByRole("button", { name: "Watch calls" }).click();
    await log.getByText(/The call (succeeded|failed)/).waitFor();
    const first = await log.textContent();
    expect(first).toMatch(/^System: Welcome.*Caller: /);
    await page.getByRole("button", { name: "Next call" }).click();
    await expect.poll(() => log.textContent(), { timeout: 30_000 }).not.toBe(first);
  });

  it("says what is wrong with a dropped file, and trains on a sound one, on a phone", async () => {
    const page = await visit("playground.html", { viewport: { width: 320, height: 640 } });
    await page.getByRole("heading", { name: "Playground" }).waitFor();
    await drop(page, "calls.jsonl", '{"id": "a", "turns": [{"speaker": "cat"}]}');
    await page.getByRole("alert").getByText("calls.jsonl, line 1: turns[0].speaker").waitFor();

    await drop(page, "cafe.csv", TABLE);
    await page.getByRole("log").getByText("Tea or coffee?").waitFor();
    await page.getByRole("textbox").fill("tea please");
    await page.keyboard.press("Enter");
    await page.getByRole("log").getByText("Coming up.").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
