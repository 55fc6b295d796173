import { expect, it } from "vitest";
import { Encoding } from "../network/encoding.ts";
import { Network } from "../network/network.ts";
import { Workspace } from "./workspace.ts";

it("keeps a block's numbers when the memory grows", () => {
  const workspace = new Workspace();
  const block = workspace.doubles([1.5, Math.PI]);
  workspace.floats(1e6).view.fill(7);
  expect([...block.view]).toEqual([1.5, Math.PI]);
});

it("refuses more than it can address", () => {
  expect(() => new Workspace().floats(2 ** 31)).toThrow(/8\.0 GB.*limit is 4 GB/);
});

it("gives memory back within a loop that never yields", () => {
  const before = process.memoryUsage.rss();
  for (let round = 0; round < 1500; round++)
    Workspace.shared(2 ** 20)
      .floats(2 ** 18)
      .view.fill(1);
  expect(process.memoryUsage.rss() - before).toBeLessThan(500 * 2 ** 20);
});

it("holds more models at once than an engine allows memories", () => {
  const encoding = Encoding.fromData(1);
  const networks = Array.from(
    { length: 20_000 },
    (_, index) => new Network(encoding, [{ units: 1, weights: Float32Array.of(index, 1) }]),
  );
  expect(networks.every((network, index) => network.score(Float32Array.of(2)) === 2 * index + 1)).toBe(true);
});
