import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";
import { CLI } from "./run-cli.ts";

/** A way to start `turnwise serve` in a folder, on a free port. Servers stop with the test file. */
export function servers(folder) {
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill("SIGKILL");
  });
  return async (...args) => {
    const child = spawn(process.execPath, [CLI, "serve", ...args, "--port", "0"], { cwd: folder });
    children.push(child);
    let messages = "";
    child.stderr.on("data", (text) => {
      messages += text;
    });
    const closed = once(child, "close");
    const [line] = await Promise.race([
      once(child.stdout, "data"),
      closed.then(() => Promise.reject(new Error(messages))),
    ]);
    const url = String(line).trim();
    return {
      url,
      async post(path, body = {}) {
        const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
        return { status: response.status, ...(await response.json().catch(() => ({}))) };
      },
      stop(signal) {
        child.kill(signal);
        return closed;
      },
    };
  };
}

export function wordsIn({ pieces }) {
  return pieces.map(({ text }) => text).join("");
}
