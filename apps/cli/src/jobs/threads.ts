import { Piscina } from "piscina";
import type { Dispatcher } from "./job.ts";

/** Threads that each parse the context's JSON from shared bytes: several times quicker than cloning it for each. */
export function openThreads(contextJson: Uint8Array, width: number): Dispatcher {
  const workerData = new Uint8Array(new SharedArrayBuffer(contextJson.length));
  workerData.set(contextJson);
  const pool = new Piscina({
    filename: new URL("./thread.js", import.meta.url).href,
    workerData,
    minThreads: Math.min(width, 2),
    maxThreads: width,
    idleTimeout: Infinity,
  });
  return { width, dispatch: (order) => pool.run(order), close: () => pool.destroy() };
}
