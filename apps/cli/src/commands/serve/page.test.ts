import { readFileSync } from "node:fs";
import { describeWithBrowser } from "@turnwise/test-kit";
import axe from "axe-core";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { WELCOME, writeBistro } from "../../testing/bistro.ts";
import { jsonLines, workplace } from "../../testing/run-cli.ts";
import { servers } from "../../testing/serve.ts";

const { folder, at } = workplace();
const serve = servers(folder);
const PHONE = { viewport: { width: 320, height: 640 }, colorScheme: "dark" };

async function expectUsable(page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => ({
    violations: (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    overflow: document.documentElement.scrollWidth - innerWidth,
  }));
  expect(faults).toEqual({ violations: [], overflow: 0 });
}

async function say(page, text) {
  await page.keyboard.type(text);
  await Promise.all([page.waitForResponse(/turns$/), page.keyboard.press("Enter")]);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const focused = (page, text) => page.locator(":focus", { hasText: text }).waitFor();

describeWithBrowser("the chat page", (browser) => {
  let server;
  beforeAll(async () => {
    await writeBistro(at("bistro.model"));
    server = await serve("bistro.model");
  });

  async function visit(url, options) {
    const page = await browser().newPage(options);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(() => expect(errors).toEqual([]));
    await page.goto(url);
    return page;
  }

  it("speaks act by act, is interrupted by typing, and shows its workings, by keyboard alone", async () => {
    const page = await visit(server.url);
    const log = page.getByRole("log");
    await log.getByText(WELCOME).waitFor();
    const sent = page.waitForRequest(/turns$/);
    await say(page, "some thai food");
    expect((await sent).postDataJSON()).toEqual({ text: "some thai food", afterActs: 1 });
    await log.locator('[data-status="said"]', { hasText: "Try lotus. It is thai." }).waitFor();
    expect(await log.textContent()).toContain("best guide. interrupted after 1 of 2 acts");
    expect(await log.textContent()).not.toContain("What would you like");

    const panel = (name) => page.getByRole("region", { name }).getByRole("listitem").first().textContent();
    expect(await Promise.all(["N-best", "Register", "subtask", "Next act"].map(panel))).toEqual([
      expect.stringMatching(/^inform\(food=thai\)\d+%$/),
      "food=thai1 sure",
      expect.stringMatching(/^provide_results\d+%$/),
      expect.stringMatching(/^inform\(food\) & offer\(name\)said\d+%$/),
    ]);
    await expectUsable(page);

    const next = page.waitForRequest(/turns$/);
    await say(page, "the number please");
    expect((await next).postDataJSON()).toEqual({ text: "the number please" });
    await press(page, "Tab", "Tab", "Tab", "Tab", "Enter");
    await focused(page, "New conversation");
    await press(page, "Enter");
    await page.locator("input:focus").waitFor();
    expect(await log.textContent()).not.toContain("lotus");
  });

  it("fits a phone, keeps a mistyped turn for mending, and shows a model's markup as text", async () => {
    const page = await visit(server.url, PHONE);
    await page.getByLabel("Speaking pace").uncheck();
    await page.getByText("What would you like to eat?").waitFor();
    await page.getByRole("textbox").focus();
    await say(page, "inform(food=thai");
    await page.getByRole("alert").getByText('expected "," or ")"').waitFor();
    await expectUsable(page);
    for (const [text, answer] of [
      [")", "Try lotus."],
      ["the number please", "111"],
      ["goodbye", "<img src=x"],
    ]) {
      await say(page, text);
      await page.getByRole("log").getByText(answer).waitFor();
    }
    await focused(page, "New conversation");
    expect(await page.locator("img").count()).toBe(0);
  });

  it("takes a study's visitor from their task to the six questions", async () => {
    const page = await visit((await serve("bistro.model", "--study", "study.jsonl")).url, PHONE);
    await focused(page, "Try a dialogue system");
    await press(page, "Tab", "Enter");
    await page.getByText(WELCOME).waitFor();
    const food = await page.getByRole("region", { name: "Your task" }).locator("b").first().textContent();
    await say(page, `some ${food} food`);
    await page.getByText("Try ").waitFor();
    expect(await page.getByRole("complementary").count()).toBe(0);
    await page.getByRole("button", { name: "Hang up" }).press("Enter");
    await focused(page, "Go to the questions");
    await press(page, "Enter");
    await focused(page, "How did it go?");
    await press(page, "Tab", "Space", "Tab", "ArrowRight", "ArrowRight");
    await expectUsable(page);
    await press(page, "Enter");
    await focused(page, "Thank you");
    const [{ study, turns }] = jsonLines(readFileSync(at("study.jsonl"), "utf8"));
    expect([study.answers, turns[1].bargeIn]).toEqual([[1, 3, null, null, null, null], { afterActs: 1 }]);
  });
});
