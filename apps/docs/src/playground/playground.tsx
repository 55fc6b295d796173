import { render, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TryOut } from "./try-out.tsx";
import { useTraining } from "./use-training.ts";

/** A file may be dropped anywhere on the page, which the browser would otherwise leave to open it. */
function useDrops(onFiles: (files: File[]) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, take, listening);
    return () => listening.abort();
  }, []);
}

function Playground(): VNode {
  const { training, start, stop } = useTraining();
  const picker = useRef<HTMLInputElement>(null);
  useDrops(start);
  if (training.phase === "ready") return <TryOut {...training} onLeave={stop} />;
  return (
    <div class="playground-start">
      <h1>Playground</h1>
      <p>
        Train a recognizer, a caller and a manager, then talk to the manager or watch simulated calls. It all
        runs in this tab: no file leaves your machine.
      </p>
      {training.phase === "training" ? (
        <div class="playground-box">
          <progress aria-label="Training" value={training.progress.share} />
          <button type="button" onClick={stop}>
            Stop
          </button>
        </div>
      ) : (
        <div class="playground-box">
          <button type="button" class="tw-primary" onClick={() => start([])}>
            Train on the demo corpus
          </button>
          <p>
            Or drop your own logs on this page, in any of <a href="reference/formats.html">these formats</a>.
          </p>
          <button type="button" onClick={() => picker.current!.click()}>
            Choose files
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ currentTarget: { files } }) => files?.length && start([...files])}
          />
        </div>
      )}
      <p role="status">{training.phase === "training" && `${training.progress.label}…`}</p>
      <p role="alert">{training.phase === "idle" && training.problem}</p>
    </div>
  );
}

/** Gives the function that takes the playground down again, worker and all. */
export function mountPlayground(place: HTMLElement): () => void {
  render(<Playground />, place);
  return () => render(null, place);
}
