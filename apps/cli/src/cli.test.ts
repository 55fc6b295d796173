import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { sameMeaning, shapeOf } from "@turnwise/core-types";
import { beforeAll, describe, expect, it } from "vitest";
import { writeDemo, writeDialogues } from "./testing/demo-files.ts";
import { CLI, jsonLines, workplace } from "./testing/run-cli.ts";

const { folder, at, turnwise } = workplace();
const read = (name) => readFileSync(at(name), "utf8");
let dialogues;

beforeAll(() => {
  dialogues = writeDemo(at("calls.jsonl"), 60);
  expect(turnwise("train", "calls.jsonl", "--out", "calls.model", "--jobs", "1").status).toBe(0);
});

describe("every command", () => {
  it("shows examples in its help", () => {
    const commands = [...turnwise("--help").stdout.matchAll(/^ {2}(?!help|turnwise)([a-z-]+) /gm)].map(
      ([, name]) => name,
    );
    expect(commands).toEqual(expect.arrayContaining(["evaluate", "inspect", "convert", "train", "predict"]));
    for (const command of commands) expect(turnwise(command, "--help").stdout).toContain("Examples:");
  });

  it.each([
    [["evaluate", "missing.jsonl"], "missing.jsonl"],
    [["evaluate", "--splits", "0"], "--splits"],
    [["evaluate", "--only", "nothing"], "there are models"],
    [["train", "calls.jsonl"], "--out"],
    [["train", "calls.jsonl", "--out", "x", "--manager", "oracle"], "mlp"],
    [["train", "calls.jsonl", "--out", "calls.jsonl/x"], "is not a folder"],
    [["predict", "calls.jsonl", "calls.jsonl", "--task", "reply"], "calls.jsonl is not a Turnwise model"],
    [["simulate", "calls.model", "--queue", "somewhere"], "redis://"],
    [["frobnicate"], "unknown command"],
  ])("refuses %j with status 2 and the cause", (args, cause) => {
    expect(turnwise(...args)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  it("names the file, the line and the field of a bad dialogue", () => {
    writeFileSync(
      at("bad.jsonl"),
      `${read("calls.jsonl").split("\n")[0]}\n{"id": "b", "turns": [{"speaker": "robot"}]}\n`,
    );
    const { status, stderr } = turnwise("convert", "bad.jsonl", "--out", "never.jsonl");
    expect([status, existsSync(at("never.jsonl"))]).toEqual([2, false]);
    expect(stderr).toMatch(/bad\.jsonl, line 2.*speaker.*"robot"/);
  });
});

describe("output", () => {
  it("never overwrites an input, by any name", () => {
    symlinkSync("calls.jsonl", at("alias.jsonl"));
    mkdirSync(at("logs"));
    writeDialogues(at("logs", "week.jsonl"), dialogues.slice(0, 2));
    for (const [input, out] of [
      ["calls.jsonl", "alias.jsonl"],
      ["logs", "logs/week.jsonl"],
    ]) {
      expect(turnwise("convert", input, "--out", out)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("overwrite"),
      });
    }
  });

  it("leaves the earlier file whole when a write fails", () => {
    writeFileSync(at("kept.jsonl"), "earlier");
    // A limit on file size fails a write just as a full disk does.
    const limited = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, CLI];
    const result = spawnSync("sh", [...limited, "convert", "calls.jsonl", "--out", "kept.jsonl"], {
      cwd: folder,
      encoding: "utf8",
    });
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("could not write kept.jsonl"),
    });
    expect([read("kept.jsonl"), readdirSync(folder).filter((name) => name.endsWith(".part"))]).toEqual([
      "earlier",
      [],
    ]);
  });

  it("leaves the earlier file whole, and no draft, when interrupted", async () => {
    writeFileSync(at("old.jsonl"), "earlier");
    const drafts = () => readdirSync(folder).filter((name) => name.startsWith("old.jsonl."));
    const args = ["simulate", "calls.model", "--dialogues", "1000000", "--jobs", "1", "--out", "old.jsonl"];
    const child = spawn(process.execPath, [CLI, ...args], { cwd: folder });
    await expect.poll(drafts, { timeout: 60_000 }).toHaveLength(1);
    child.kill("SIGINT");
    await once(child, "close");
    expect([read("old.jsonl"), drafts()]).toEqual(["earlier", []]);
  });

  it("ends quietly on a closed pipe", async () => {
    const child = spawn(process.execPath, [CLI, "convert", "calls.jsonl"], { cwd: folder });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    child.stdout.destroy();
    expect([(await once(child, "close"))[0], stderr]).toEqual([0, ""]);
  });
});

describe("inspect", () => {
  it("shows roles, keeps a corpus's text inert, and writes a domain file that other commands take", () => {
    const acts = (type) => [{ type }];
    const turns = [
      { speaker: "system", acts: acts("\u001b[31mfrob") },
      { speaker: "user", acts: acts("deny") },
    ];
    writeDialogues(at("odd.jsonl"), [{ id: "a", turns }]);
    const { stdout } = turnwise("inspect", "odd.jsonl", "--write-domain", "domain.json");
    expect(stdout).toMatch(/\\u001b\[31mfrob +1 +\(not placed\)[\s\S]*deny +1 +no/);
    expect(stdout).not.toContain("\u001b");
    writeFileSync(at("domain.json"), read("domain.json").replace('"other"', '"result"'));
    expect(turnwise("inspect", "odd.jsonl", "--domain", "domain.json").stdout).toMatch(
      /yes +measuring success/,
    );
  });
});

describe("a corpus with few or no acts", () => {
  const stripped = (keeps) =>
    dialogues.map(({ id, turns }, index) => ({
      id,
      turns: turns.map(({ speaker, text, acts }) => ({
        speaker,
        text,
        acts: keeps(index) ? acts : undefined,
      })),
    }));

  it("is told what to add", () => {
    writeDialogues(
      at("bare.jsonl"),
      stripped(() => false),
    );
    expect(turnwise("train", "bare.jsonl", "--out", "x")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("inform(to=airport)"),
    });
  });

  it("has the rest labelled from those that it has", () => {
    writeDialogues(
      at("half.jsonl"),
      stripped((index) => index < 45),
    );
    turnwise("train", "half.jsonl", "--out", "half.model");
    const labelled = jsonLines(turnwise("convert", "half.jsonl", "--label", "half.model").stdout).slice(45);
    const types = (acts) =>
      acts
        .map(({ type }) => type)
        .sort()
        .join();
    const pairs = labelled.flatMap(({ turns }, index) =>
      turns.flatMap(({ speaker, acts }, turn) => {
        const truth = dialogues[45 + index].turns[turn].acts;
        return speaker === "user" && truth ? [types(acts) === types(truth)] : [];
      }),
    );
    expect(pairs.filter(Boolean).length / pairs.length).toBeGreaterThan(0.8);
    expect(labelled.every(({ selfLabelled }) => selfLabelled)).toBe(true);
  });
});

describe("a corpus in which no act gives a result", () => {
  it("is simulated with no count of successes", () => {
    const turns = ["system", "user"].map((speaker) => ({ speaker, acts: [{ type: "blip" }] }));
    writeDialogues(at("blips.jsonl"), [{ id: "a", turns }]);
    const { stderr } = turnwise("train", "blips.jsonl", "--out", "blips.model");
    expect(stderr).toContain("no channel for recognition errors");
    expect(turnwise("simulate", "blips.model", "--dialogues", "2").stderr).toMatch(
      /Simulated 2 dialogues; telling success needs .*"result"/,
    );
  });
});

describe("the same seed", () => {
  it("trains the same bytes on one thread and on two", () => {
    turnwise("train", "calls.jsonl", "--out", "threads.model", "--jobs", "2");
    expect(read("threads.model") === read("calls.model")).toBe(true);
  });

  it("simulates the same bytes on any threads, and more dialogues leave the first unchanged", () => {
    const simulated = (...args) => turnwise("simulate", "calls.model", "--dialogues", ...args).stdout;
    const few = simulated("120", "--jobs", "1");
    expect(jsonLines(few)).toHaveLength(120);
    expect(simulated("1050", "--jobs", "2").startsWith(few)).toBe(true);
    expect(simulated("120", "--seed", "2") === few).toBe(false);
  });
});

describe("evaluate --test", () => {
  it("gives the figures that train and predict would", () => {
    const test = writeDemo(at("test.jsonl"), 20, 2);
    expect(
      turnwise("evaluate", "calls.jsonl", "--test", "test.jsonl", "--only", "models", "--out", "report")
        .status,
    ).toBe(0);
    const { headline } = JSON.parse(read("report/report.json"));
    const meanOver = (task, score) => {
      const scores = jsonLines(turnwise("predict", "calls.model", "test.jsonl", "--task", task).stdout)
        .filter(({ turn }) => task !== "next-act" || turn > 0)
        .map((line) => score(line, test.find(({ id }) => id === line.dialogue).turns[line.turn]));
      return scores.reduce((sum, each) => sum + each) / scores.length;
    };
    const isRight = (acts, turn) =>
      [turn, ...turn.heard.filter(({ correct }) => correct)].some(
        (gold) => gold.acts && sameMeaning(gold.acts, acts),
      );

    expect(headline.recognitionAccuracy).toBeCloseTo(
      meanOver("recognition", ({ acts }, turn) => 100 * isRight(acts, turn)),
      8,
    );
    expect(headline.matching).toBeCloseTo(
      meanOver("next-act", ({ acts }, turn) => 100 * (shapeOf(acts) === shapeOf(turn.acts))),
      8,
    );
    expect(headline.replyCost).toBeCloseTo(
      meanOver("reply", ({ shapes }, turn) => -Math.log2(shapes[shapeOf(turn.acts)] ?? 0.0001)),
      8,
    );
  });
});

describe("one caller's words", () => {
  it("stay out of the model and the report", () => {
    const [name, phone] = ["Zebulon Quagmire", "4125550199"];
    const acts = [{ type: "inform", slots: { from: name, phone } }];
    const said = { speaker: "user", text: `I am ${name} on ${phone}`, acts };
    const planted = [
      { ...said, asr: [{ text: said.text, score: 0.9 }], heard: [{ acts, score: 0.9, correct: true }] },
      {
        speaker: "system",
        text: `So ${name}, ${phone}?`,
        acts: [{ type: "explicit-confirm", slots: acts[0].slots }],
      },
    ];
    writeDialogues(
      at("private.jsonl"),
      dialogues.slice(0, 30).map((dialogue, index) => {
        if (index > 1) return dialogue;
        const turns = dialogue.turns.toSpliced(1, 0, ...Array(10).fill(planted).flat());
        return { ...dialogue, caller: name, goal: { constraints: { from: name }, requests: [] }, turns };
      }),
    );
    const trained = (...args) => {
      expect(turnwise("train", "private.jsonl", "--out", "private.model", ...args).status).toBe(0);
      return read("private.model");
    };
    const secret = /zebulon|quagmire|4125550199/i;
    for (const methods of [
      [],
      ["bayes", "bayes", "mlp"],
      ["maxent", "maxent", "graph"],
      ["bayes", "graph", "graph"],
    ]) {
      const args = methods.flatMap((method, index) => [
        ["--recognizer", "--caller", "--manager"][index],
        method,
      ]);
      expect(secret.test(trained(...args))).toBe(false);
    }
    expect(secret.test(trained("--keep-rare"))).toBe(true);

    expect(turnwise("evaluate", "private.jsonl", "--test", "private.jsonl", "--out", "private").status).toBe(
      0,
    );
    const files = readdirSync(at("private"), { recursive: true }).filter((file) => file.includes("."));
    expect(files).toContain("report.html");
    expect(files.filter((file) => secret.test(read(`private/${file}`)))).toEqual([]);
  });
});
