import { describeWithBrowser } from "@turnwise/test-kit";
import { describe, expect, it } from "vitest";
import { renderReport } from "./render-report.ts";
import { sampleReport } from "./testing/sample-report.ts";

const MARKUP = `</title></text></svg>"'><script>document.title="ran"</script><img src="x.png"><a href="y">&amp;`;

describe("a rendered report", () => {
  it("gives the same bytes each time", async () => {
    expect(await renderReport(sampleReport())).toBe(await renderReport(sampleReport()));
  });

  it("says synthetic in its title and on every block of a synthetic corpus, and nowhere for a real one", async () => {
    const page = await renderReport(sampleReport("demo", true));
    expect(page).toContain("<title>Evaluation of demo (synthetic)</title>");
    expect(page.match(/<figcaption><h3>.*synthetic/g)).toHaveLength(7);
    expect(await renderReport(sampleReport())).not.toMatch(/synthetic/i);
  });

  it.each(["__proto__", "constructor", "datum.x[0]", ""])(
    "draws the label %j as it does any other",
    async (text) => {
      const shapes = (page) => page.match(/<(path|line|rect|polygon)\b/g).length;
      const page = await renderReport(sampleReport(text));
      expect(page).not.toMatch(/NaN|undefined|\[object|native code/);
      expect(shapes(page)).toBe(shapes(await renderReport(sampleReport("plain"))));
    },
  );

  it("leaves out, and says so, the edges from a class to every feature of a large network", async () => {
    const report = sampleReport();
    const nodes = Array.from({ length: 12 }, (_, index) => ({ id: `${index}`, label: `node ${index}` }));
    const edges = [...nodes.slice(1).map(({ id }) => ({ from: "0", to: id })), { from: "1", to: "2" }];
    const blocks = [{ kind: "graph", name: "network", title: "Network", nodes, edges }];
    const page = await renderReport({ ...report, sections: [{ ...report.sections[0], blocks }] });
    expect(page.match(/<polygon/g)).toHaveLength(1);
    expect(page).toContain("node 0 has an edge to every other node");
  });

  it("renders blocks that hold nothing, or nothing measured", async () => {
    const report = sampleReport();
    const [x, y] = [{ title: "x" }, { title: "y" }];
    const blocks = [
      { kind: "bars", axis: x, bars: [] },
      { kind: "bars", axis: x, bars: [{ label: "a", figure: null }] },
      { kind: "lines", x, y, diagonal: true, points: [{ x: 1, y: null }] },
      { kind: "scatter", x, y, points: [{ x: 1, y: 1 }] },
      { kind: "heatmap", x, y, cells: [{ x: "a", y: "a", count: 0 }] },
      { kind: "graph", nodes: [], edges: [] },
      { kind: "graph", nodes: [{ id: "a", label: "a" }], edges: [] },
    ].map((block, index) => ({ ...block, name: `b${index}`, title: "Block" }));
    const page = await renderReport({ ...report, sections: [{ ...report.sections[0], blocks }] });
    expect(page).not.toMatch(/NaN|undefined|Infinity/);
    expect(page.match(/There is nothing to show/g)).toHaveLength(2);
  });
});

describeWithBrowser("a report in a browser", (browser) => {
  async function open(text, width = 1100) {
    const page = await browser().newPage({ viewport: { width, height: 800 }, offline: true });
    const [requests, complaints] = [[], []];
    page.on("request", (request) => requests.push(request.url()));
    page.on("console", (message) => complaints.push(message.text()));
    await page.setContent(await renderReport(sampleReport(text)));
    return { page, requests, complaints };
  }

  it("shows its key figures, charts and facts with no request and no script", async () => {
    const { page, requests, complaints } = await open();
    expect(await page.locator(".key-figures").innerText()).toMatch(
      /^Accuracy\s+81.3%\s+\[79.3, 83.3\]\s+against 70.0%: top hypothesis$/,
    );
    expect(await page.getByRole("img", { name: /./ }).count()).toBe(5);
    expect(await page.locator("#reproduce").innerText()).toMatch(/1\.2\.3\s+Seed\s+7\s.*(ab){32}/s);
    expect(await page.locator("#timing").innerText()).toContain("Durations need start and end.");
    expect([requests, complaints, await page.locator("script").count()]).toEqual([[], [], 0]);
  });

  it("links its contents to every section", async () => {
    const { page } = await open();
    const targets = await page
      .locator("nav a")
      .evaluateAll((links) => links.map(({ hash }) => hash.slice(1)));
    expect(targets).toEqual(await page.locator("section").evaluateAll((all) => all.map(({ id }) => id)));
  });

  it.each(["request(from)", "x".repeat(300), "很".repeat(80)])(
    "does not scroll sideways on a phone (%#)",
    async (text) => {
      const { page } = await open(text, 320);
      for (const summary of await page.locator("summary").all()) await summary.click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    },
  );

  it("shows markup from a corpus as text", async () => {
    const { page, requests, complaints } = await open(MARKUP);
    expect(await page.title()).toBe(`Evaluation of ${MARKUP}`);
    expect(await page.locator("script, img, main a").count()).toBe(0);
    expect(await page.locator(".transcripts p").first().innerText()).toBe(MARKUP);
    expect(await page.locator(".graph-block svg title").first().textContent()).toBe(MARKUP);
    expect(await page.locator(".bars-block svg").textContent()).toContain("</text></svg>");
    expect([requests, complaints]).toEqual([[], []]);
  });

  it("forbids scripts by its policy, should one ever get in", async () => {
    const page = await browser().newPage({ offline: true });
    const html = await renderReport(sampleReport());
    await page.setContent(html.replace("<main>", '<main><script>document.title = "ran"</script>'));
    expect(await page.title()).toBe("Evaluation of request(from)");
  });
});
