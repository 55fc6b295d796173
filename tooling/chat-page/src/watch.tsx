import type { WatchedCall } from "@turnwise/dialogue";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type Playback, usePlayback } from "./playback.ts";
import { Stage } from "./stage.tsx";
import { Task } from "./task.tsx";

async function play(playback: Playback, { answers, replies, success }: WatchedCall): Promise<void> {
  for (const [at, answer] of answers.entries()) {
    const reply = replies[at];
    await playback.deliver(answer, reply?.afterActs);
    if (reply === undefined) break;
    playback.add({ speaker: "user", text: reply.text });
    await playback.pause(reply.seconds);
  }
  playback.add({ speaker: "note", text: success ? "The call succeeded." : "The call failed." });
}

/** Plays one simulated call. Give it a new `key` for the next. */
export function Watch({ call, onNext }: { readonly call: WatchedCall; readonly onNext: () => void }): VNode {
  const playback = usePlayback();
  useEffect(() => void play(playback, call), []);
  const heading = call.goal && <Task title="The simulated caller's goal" goal={call.goal} />;
  return (
    <Stage playback={playback} user="Caller" heading={heading}>
      <button type="button" class="tw-primary" onClick={onNext}>
        Next call
      </button>
    </Stage>
  );
}
