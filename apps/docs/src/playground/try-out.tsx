import { Chat, type Connection, placeholderFor, Watch } from "@turnwise/chat-page";
import type { Remote } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Trained, Workshop } from "./worker.ts";

export interface TryOutProps {
  readonly trained: Trained;
  readonly workshop: Remote<Workshop>;
  readonly onLeave: () => void;
}

/** A trained model, to talk to or to watch. */
export function TryOut({ trained, workshop, onLeave }: TryOutProps): VNode {
  const [shown, setShown] = useState<{ readonly mode: "talk" | "watch"; readonly view: VNode }>();
  const rounds = useRef(0);

  async function talk(): Promise<void> {
    const round = rounds.current++;
    const connection: Connection = {
      opening: await workshop.open(round),
      say: (typed) => workshop.say(typed),
      hangUp: () => workshop.hangUp(),
    };
    const view = (
      <Chat
        key={round}
        connection={connection}
        placeholder={placeholderFor(trained.understandsWords)}
        nextLabel="New conversation"
        onNext={talk}
      />
    );
    setShown({ mode: "talk", view });
  }

  async function watch(): Promise<void> {
    const round = rounds.current++;
    setShown({
      mode: "watch",
      view: <Watch key={round} call={await workshop.watch(round)} onNext={watch} />,
    });
  }

  useEffect(() => void talk(), []);
  return (
    <>
      <div class="playground-bar">
        <h1>
          Learned from {trained.dialogues.toLocaleString("en")} dialogues of <b>{trained.name}</b>
        </h1>
        <button type="button" aria-pressed={shown?.mode === "talk"} onClick={talk}>
          Talk
        </button>
        <button
          type="button"
          aria-pressed={shown?.mode === "watch"}
          disabled={!trained.hasCaller}
          onClick={watch}
        >
          Watch calls
        </button>
        <button type="button" onClick={onLeave}>
          Start over
        </button>
      </div>
      {shown?.view}
      {trained.remarks.map((remark) => (
        <p class="tw-absent">{remark}</p>
      ))}
    </>
  );
}
