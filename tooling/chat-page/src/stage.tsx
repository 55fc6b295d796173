import type { ComponentChildren, VNode } from "preact";
import { InsightPanel } from "./insight-panel.tsx";
import type { Playback } from "./playback.ts";
import { Transcript } from "./transcript.tsx";

export interface StageProps {
  readonly playback: Playback;
  readonly user: string;
  readonly heading?: ComponentChildren;
  readonly composer?: ComponentChildren;
  /** Buttons. */
  readonly children: ComponentChildren;
}

/** A transcript with its controls, beside the manager's workings where they are known. */
export function Stage({ playback, user, heading, composer, children }: StageProps): VNode {
  return (
    <div class="tw-stage">
      <div class="tw-call">
        {heading}
        <Transcript messages={playback.messages} user={user} />
        {composer}
        <div class="tw-controls">
          <label>
            <input
              type="checkbox"
              checked={playback.isPaced}
              onChange={({ currentTarget }) => {
                playback.isPaced = currentTarget.checked;
              }}
            />
            Speaking pace
          </label>
          {children}
        </div>
      </div>
      {playback.insight && <InsightPanel {...playback.insight} />}
    </div>
  );
}
