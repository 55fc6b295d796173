import type { Answer, Typed } from "@turnwise/dialogue";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { usePlayback } from "./playback.ts";
import { Stage } from "./stage.tsx";

/** The far end of one dialogue: a server, or a web worker. */
export interface Connection {
  readonly opening: Answer;
  say(typed: Typed): Promise<Answer>;
  hangUp(): Promise<unknown>;
}

export interface ChatProps {
  readonly connection: Connection;
  readonly placeholder: string;
  readonly heading?: ComponentChildren;
  /** The button that is offered once the dialogue is over. */
  readonly nextLabel: string;
  readonly onNext: () => void;
}

export function placeholderFor(understandsWords: boolean): string {
  return understandsWords ? "Words, or act(slot=value)" : "act(slot=value)";
}

/** One dialogue between the visitor and a manager. Give it a new `key` for the next. */
export function Chat({ connection, placeholder, heading, nextLabel, onNext }: ChatProps): VNode {
  const playback = usePlayback();
  const [phase, setPhase] = useState<"open" | "waiting" | "closing" | "over">("open");
  const [problem, setProblem] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  // The focus goes straight to the box, so the box tells a screen reader of the task above it.
  const headingId = useId();

  function end(note: string): void {
    playback.add({ speaker: "note", text: note });
    setPhase("over");
  }

  async function hear(answer: Answer): Promise<void> {
    setPhase(answer.isLast ? "closing" : "open");
    await playback.deliver(answer);
    if (answer.isLast) end("The system ended the conversation.");
  }

  async function say(text: string): Promise<void> {
    if (phase !== "open") return;
    playback.interrupt();
    setPhase("waiting");
    setProblem("");
    try {
      const answer = await connection.say({ text, afterActs: playback.afterActs });
      // What they have typed since sending is the start of their next turn.
      box.current!.value = box.current!.value.replace(text, "");
      playback.add({ speaker: "user", text });
      void hear(answer);
    } catch (error) {
      setProblem((error as Error).message);
      setPhase("open");
    }
  }

  async function hangUp(): Promise<void> {
    if (phase !== "open") return;
    playback.interrupt();
    setPhase("waiting");
    // They leave whether or not the far end still knows of them.
    await connection.hangUp().catch(() => {});
    end("You hung up.");
  }

  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    if (connection.opening.pieces.length === 0) playback.add({ speaker: "note", text: "You speak first." });
    void hear(connection.opening);
  }, []);
  useEffect(() => next.current?.focus(), [phase]);

  const composer = (
    <form
      class="tw-composer"
      onSubmit={(event) => {
        event.preventDefault();
        if (box.current!.value.trim() !== "") void say(box.current!.value);
      }}
    >
      <input
        ref={box}
        aria-label="Your turn. Typing interrupts the system."
        aria-describedby={heading ? headingId : undefined}
        placeholder={placeholder}
        autocomplete="off"
        autocapitalize="off"
        enterkeyhint="send"
        onInput={() => phase === "open" && playback.interrupt()}
      />
      <button type="submit" class="tw-primary">
        Send
      </button>
      <p role="alert">{problem}</p>
    </form>
  );

  return (
    <Stage
      playback={playback}
      user="You"
      heading={<div id={headingId}>{heading}</div>}
      composer={phase !== "over" && composer}
    >
      {phase === "over" ? (
        <button key="next" ref={next} type="button" class="tw-primary" onClick={onNext}>
          {nextLabel}
        </button>
      ) : (
        <>
          <button type="button" onClick={() => say("")}>
            Stay silent
          </button>
          <button type="button" onClick={hangUp}>
            Hang up
          </button>
        </>
      )}
    </Stage>
  );
}
