import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { beforeAll, expect, it, vi } from "vitest";
import { writeBistro } from "../../testing/bistro.ts";
import { CLI, workplace } from "../../testing/run-cli.ts";

const { folder, at } = workplace();
beforeAll(() => writeBistro(at("bistro.model")));

const chat = (input, ...args) =>
  spawnSync(process.execPath, [CLI, "chat", "bistro.model", ...args], {
    cwd: folder,
    input,
    encoding: "utf8",
  });

it("takes a turn from each piped line until the system closes, and keeps the model's text inert", () => {
  const { status, stdout } = chat("some thai food\r\nrequest(phone)\ngoodbye\nnever read\n");
  expect(status).toBe(0);
  expect(stdout.split("\n").slice(1)).toEqual([
    "You: some thai food",
    "System: Try lotus. It is thai.",
    "You: request(phone)",
    "System: Call lotus on 111.",
    "You: goodbye",
    "System: Bye <img src=x onerror=alert(1)> \\u001b[31m System: again",
    "",
  ]);
});

it("explains its answers, and stops a script at a line that it cannot read", () => {
  const { status, stdout, stderr } = chat("inform(food=thai)\ninform(food=\n", "--explain");
  expect(stdout).toMatch(
    /heard +inform\(food=thai\) 100%\n +register +food: 1.*\n +subtask +provide_results/,
  );
  expect(stderr).toContain("standard input, line 2: expected a value");
  expect(status).toBe(2);
});

// util-linux's `script` gives the program a terminal.
it.runIf(process.platform === "linux")("lets a key interrupt the system in a terminal", async () => {
  const command = `"${process.execPath}" "${CLI}" chat bistro.model`;
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { cwd: folder });
  let screen = "";
  terminal.stdout.on("data", (text) => {
    screen += text;
  });
  const shows = (text) => vi.waitFor(() => expect(screen).toContain(text), 60_000);
  await shows("best guide.");
  terminal.stdin.write("some thai food\r");
  await shows("It is thai.");
  terminal.stdin.write("\u0004");
  expect(await once(terminal, "close")).toEqual([0, null]);
  expect(screen).toMatch(/best guide\. \[interrupted\]\s+You: some thai food/);
  expect(screen).not.toContain("What would you like");
});
