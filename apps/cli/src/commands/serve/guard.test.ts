import { Hono } from "hono";
import { expect, it } from "vitest";
import { guard } from "./guard.ts";

it.each([
  ["0.0.0.0", "192.0.2.1:80", 200],
  ["::", "[2001:db8::1]:4280", 200],
  ["0.0.0.0", "other.example", 403],
  ["lab.example", "LAB.example:4280", 200],
  ["lab.example", "192.0.2.1", 403],
])("listening on %s, answers the host %s with %i", async (host, asked, status) => {
  const app = new Hono().use(guard({ host })).get("/", (context) => context.text(""));
  expect((await app.request("/", { headers: { host: asked } })).status).toBe(status);
});
