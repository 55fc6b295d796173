import { once } from "node:events";
import { readdirSync } from "node:fs";
import { get } from "node:http";
import { beforeAll, expect, it, vi } from "vitest";
import { writeBistro } from "../../testing/bistro.ts";
import { workplace } from "../../testing/run-cli.ts";
import { servers, wordsIn } from "../../testing/serve.ts";

const { folder, at, turnwise } = workplace();
const serve = servers(folder);
let server;

beforeAll(async () => {
  await writeBistro(at("bistro.model"), { opening: "Hello." });
  server = await serve("bistro.model", "--allow-host", "chat.example");
});

it("listens on loopback, and prints where", () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
});

it("says when the port is busy", () => {
  const { status, stderr } = turnwise("serve", "bistro.model", "--port", new URL(server.url).port);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^turnwise: could not listen on port \d+: it is in use/),
  ]);
});

it.each([
  [{ host: "localhost:1" }, 200],
  [{ host: "localhost:1", origin: "http://localhost:1" }, 200],
  [{ host: "chat.example", origin: "https://chat.example" }, 200],
  [{ origin: "https://chat.example" }, 200],
  [{ host: "other.example" }, 403],
  [{ host: "192.0.2.1" }, 403],
  [{ origin: "http://other.example" }, 403],
  [{ origin: "http://127.0.0.1:1" }, 403],
  [{ origin: "null" }, 403],
])("answers the headers %j with %i", async (headers, status) => {
  const [response] = await once(get(`${server.url}api/setup`, { headers }), "response");
  expect(response.resume().statusCode).toBe(status);
});

it("refuses requests that are too large or malformed, and goes on", async () => {
  const { id } = await server.post("api/dialogues");
  const turn = (body) => server.post(`api/dialogues/${id}/turns`, body);
  expect(await turn({ text: "x".repeat(70_000) })).toMatchObject({ status: 413 });
  expect(await server.post("bot", { dialogue: "x".repeat(70_000) })).toMatchObject({ status: 413 });
  expect(await turn({ text: 3 })).toEqual({ status: 400, error: "text: expected text, got 3" });
  expect(wordsIn(await turn({ text: "some thai food" }))).toBe("Try lotus. It is thai.");
});

it("keeps 500 dialogues at once apart, on the page and at /bot", async () => {
  const foods = Array.from({ length: 500 }, (_, index) => (index % 3 ? "thai" : "italian"));
  const all = (work) => Promise.all(foods.map(work));
  const onPage = (index) => index % 2 === 0;
  const opened = await all((_, index) =>
    onPage(index) ? server.post("api/dialogues") : server.post("bot", { dialogue: `${index}`, turn: null }),
  );
  const say = async (text, index) =>
    onPage(index)
      ? wordsIn(await server.post(`api/dialogues/${opened[index].id}/turns`, { text }))
      : (await server.post("bot", { dialogue: `${index}`, turn: { text } })).text;
  await all((food, index) => say(`some ${food} food`, index));
  expect(await all((_, index) => say("the number please", index))).toEqual(
    foods.map((food) => (food === "thai" ? "Call lotus on 111." : "Call roma on 222.")),
  );
});

it("can be phoned by `test`", () => {
  const { status } = turnwise(
    "test",
    "bistro.model",
    "--bot",
    `${server.url}bot`,
    "--dialogues",
    "10",
    "--min-success",
    "0.8",
  );
  expect(status).toBe(0);
});

it("bounds its open dialogues, and forgets finished and idle ones", async () => {
  const small = await serve("bistro.model", "--most-open", "1", "--idle-seconds", "2");
  await small.post(`api/dialogues/${(await small.post("api/dialogues")).id}/end`);
  const [first, second] = await Promise.all([small.post("api/dialogues"), small.post("api/dialogues")]);
  expect([first.status, second.status].sort()).toEqual([200, 503]);
  await vi.waitFor(async () => expect((await small.post("api/dialogues")).status).toBe(200), {
    timeout: 30_000,
    interval: 250,
  });
  expect((await small.post(`api/dialogues/${first.id ?? second.id}/turns`, { text: "" })).status).toBe(404);
});

it("records nothing", async () => {
  await server.stop("SIGINT");
  expect(readdirSync(folder)).toEqual(["bistro.model"]);
});
