import { proxy, type Remote, wrap } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Progress, Trained, Workshop } from "./worker.ts";

type Training =
  | { readonly phase: "idle"; readonly problem?: string }
  | { readonly phase: "training"; readonly progress: Progress }
  | { readonly phase: "ready"; readonly trained: Trained; readonly workshop: Remote<Workshop> };

export interface Trainer {
  readonly training: Training;
  /** With no files, on the demo corpus. */
  start(files: readonly File[]): Promise<void>;
  stop(): void;
}

/** Each training has a worker of its own: ending the worker is the only way to stop one, and frees its memory. */
export function useTraining(): Trainer {
  const [training, setTraining] = useState<Training>({ phase: "idle" });
  const current = useRef<Worker | undefined>(undefined);
  useEffect(() => () => current.current?.terminate(), []);

  function stop(problem?: string): void {
    current.current?.terminate();
    current.current = undefined;
    setTraining({ phase: "idle", problem });
  }

  async function start(files: readonly File[]): Promise<void> {
    stop();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    current.current = worker;
    worker.onerror = ({ message = "it could not be loaded" }) => stop(`The worker failed: ${message}`);
    const workshop = wrap<Workshop>(worker);
    // Progress comes by a channel of its own, so it can arrive after the result.
    let isDone = false;
    const show = (progress: Progress): void => {
      if (!isDone && current.current === worker) setTraining({ phase: "training", progress });
    };
    show({ label: "Reading the dialogues", share: 0 });
    try {
      const trained = await workshop.train(files, proxy(show));
      isDone = true;
      setTraining({ phase: "ready", trained, workshop });
    } catch (error) {
      stop((error as Error).message);
    }
  }

  return { training, start, stop: () => stop() };
}
