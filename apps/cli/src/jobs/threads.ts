import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import type { Dispatcher } from "./job.ts";

/**
 * Each thread optimises its own copy of the code, on cores that the threads already fill. Node 20 does so for
 * functions that are barely warm, at more cost than gain. Later versions have a cheaper tier for those.
 */
function spareTheCompiler(): void {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=3000000");
}

/** Threads that each parse the context's JSON from shared bytes: several times quicker than cloning it for each. */
export function openThreads(contextJson: Uint8Array, width: number): Dispatcher {
  spareTheCompiler();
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
