import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { writeBistro } from "../../../testing/bistro.ts";
import { jsonLines, workplace } from "../../../testing/run-cli.ts";
import { servers } from "../../../testing/serve.ts";

const { folder, at, turnwise } = workplace();
const serve = servers(folder);
const STUDY = ["old.model", "--against", "new.model", "--study", "study.jsonl"];
const recorded = (file = "study.jsonl") => jsonLines(readFileSync(at(file), "utf8"));

beforeAll(async () => {
  await writeBistro(at("old.model"), { opening: "Hello.", methods: { manager: "graph" } });
  await writeBistro(at("new.model"), { opening: "Welcome." });
});

/** Does the task to its end, and gives all that the server said. */
async function visit(server, visitor) {
  const opened = await server.post("api/dialogues", { visitor });
  const answers = [];
  for (const text of [
    `some ${opened.scenario.goal.constraints.food} food`,
    "the number please, señor",
    "goodbye",
  ]) {
    answers.push(await server.post(`api/dialogues/${opened.id}/turns`, { text }));
  }
  const rate = (score) =>
    server.post(`api/dialogues/${opened.id}/answers`, { answers: Array(6).fill(score) });
  return { ...opened, answers, rate, isNew: opened.opening.pieces[0].text.startsWith("Welcome") };
}

describe("a study of two models", () => {
  let server;
  const visits = [];

  beforeAll(async () => {
    server = await serve(...STUDY);
    while (visits.length < 6) visits.push(await visit(server));
    for (const { rate, isNew } of visits) await rate(isNew ? 5 : 2);
  });

  it("keeps the arms level, and gives both the same scenarios", () => {
    const [a, b] = ["A", "B"].map((arm) => recorded().filter(({ study }) => study.arm === arm));
    expect(a).toHaveLength(3);
    expect(a.map(({ goal }) => goal)).toEqual(b.map(({ goal }) => goal));
    expect(b[0]).toMatchObject({
      success: true,
      selfLabelled: true,
      study: { model: "new.model", answers: [5, 5, 5, 5, 5, 5] },
    });
  });

  it("tells visitors nothing of which model they have", async () => {
    const setup = await (await fetch(`${server.url}api/setup`)).json();
    expect(setup.questions).toHaveLength(6);
    expect(JSON.stringify([setup, visits])).not.toMatch(/model|insight|"arm"/);
    expect((await server.post("bot", { dialogue: "x", turn: null })).status).toBe(404);
  });

  it("takes answers once, and only from 1 to 5", async () => {
    expect([(await visits[0].rate(6)).status, (await visits[0].rate(1)).status]).toEqual([400, 404]);
  });

  it("refuses a second server on the same file", async () => {
    await expect(serve(...STUDY)).rejects.toThrow("study.jsonl is being written by process");
  });

  it("is still read, as Tables 8 and 9, after a crash that tears its last line", async () => {
    visits.push(await visit(server));
    await server.stop("SIGKILL");
    appendFileSync(at("study.jsonl"), '{"id":"study-torn","turns":[{"spea');
    const { status, stderr } = turnwise("compare", "study.jsonl", "--out", "report");
    expect([status, stderr]).toEqual([0, expect.stringContaining("unfinished last line")]);
    const [, objective, answers] = JSON.parse(readFileSync(at("report", "report.json"), "utf8")).sections[0]
      .blocks;
    expect(objective.rows[0]).toMatchObject(["M1 (success)", { figure: 100 }, { figure: 100 }]);
    expect(answers.rows[5].slice(1)).toEqual([2, 5]);
  });

  it("goes on from the crash, with the unanswered dialogue saved and each visitor in their arm", async () => {
    server = await serve(...STUDY);
    expect(recorded().map(({ id }) => id)).toEqual(visits.map(({ id }) => `study-${id}`));
    expect((await visit(server, visits[6].visitor)).isNew).toBe(visits[6].isNew);
    expect((await visit(server)).isNew).toBe(!visits[6].isNew);
    await server.stop("SIGINT");
    expect(recorded()).toHaveLength(9);
    expect(recorded()[8].turns[3].text).toBe("the number please, señor");
    expect(existsSync(at("study.jsonl.pending"))).toBe(false);
  });

  it("is refused with its models the other way round", async () => {
    await expect(serve("new.model", "--against", "old.model", "--study", "study.jsonl")).rejects.toThrow(
      "serve the same models in the same order",
    );
  });

  it("teaches `adapt --from`", () => {
    expect(turnwise("adapt", "new.model", "--from", "study.jsonl", "--out", "adapted.model").status).toBe(0);
    expect(readFileSync(at("adapted.model"), "utf8")).toContain("Hello.");
  });
});

it("gives its own scenarios, and records a visitor who walks away but not one who never spoke", async () => {
  writeFileSync(at("tasks.jsonl"), '{"text": "Eat Thai.", "goal": {"constraints": {"food": "thai"}}}\n');
  const server = await serve(
    "new.model",
    "--study",
    "left.jsonl",
    "--scenarios",
    "tasks.jsonl",
    "--idle-seconds",
    "2",
  );
  await server.post("api/dialogues");
  const { id, scenario } = await server.post("api/dialogues");
  expect(scenario.text).toBe("Eat Thai.");
  await server.post(`api/dialogues/${id}/turns`, { text: "some italian food" });
  await vi.waitFor(
    () =>
      expect(recorded("left.jsonl")).toMatchObject([
        { success: false, ending: "hung-up", study: { scenario: "Eat Thai." } },
      ]),
    30_000,
  );
});

it("leaves alone a file that is not a study's", async () => {
  const calls = '{"id": "call-1", "turns": []}\n{"id":"study-cut';
  writeFileSync(at("calls.jsonl"), calls);
  await expect(serve("new.model", "--study", "calls.jsonl")).rejects.toThrow(
    "line 1: this dialogue is from no study",
  );
  expect(readFileSync(at("calls.jsonl"), "utf8")).toBe(calls);
  expect(turnwise("convert", "calls.jsonl").status).toBe(2);
});
