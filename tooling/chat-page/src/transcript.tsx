import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message, SystemMessage } from "./playback.ts";

function SystemTurn({ pieces, begun, status }: SystemMessage): VNode {
  const unsaid = pieces
    .slice(begun)
    .map(({ text }) => text)
    .join("");
  return (
    <p class="tw-turn tw-system" data-status={status}>
      <b>System: </b>
      {pieces.slice(0, begun).map(({ act, text, seconds }) => (
        <span class="tw-piece" title={act} style={{ animationDuration: `${seconds}s` }}>
          {text}
        </span>
      ))}
      {status === "interrupted" && unsaid !== "" && (
        <small title={`Not said: ${unsaid}`}>
          interrupted after {begun} of {pieces.length} acts
        </small>
      )}
    </p>
  );
}

export interface TranscriptProps {
  readonly messages: readonly Message[];
  /** What to call the user's side. */
  readonly user: string;
}

/** A live region, so a screen reader says each act as it begins. */
export function Transcript({ messages, user }: TranscriptProps): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={log} class="tw-transcript" role="log" aria-label="Conversation" tabIndex={0}>
      {messages.map((message) => {
        if (message.speaker === "system") return <SystemTurn {...message} />;
        if (message.speaker === "note") return <p class="tw-note">{message.text}</p>;
        return (
          <p class="tw-turn tw-user">
            <b>{user}: </b>
            {message.text || <i>(silence)</i>}
          </p>
        );
      })}
    </div>
  );
}
