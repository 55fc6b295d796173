import type { Insight, Weighed } from "@turnwise/dialogue";
import type { VNode } from "preact";

const CODES = { 1: "sure", 2: "unsure" } as const;

/** A shape has no spaces, and so nowhere for a line to break. */
function spaced(shape: string): string {
  return shape.replaceAll(")&", ") & ").replace(/,(?! )/g, ", ");
}

function percent(score: number): string {
  return score < 0.005 ? "<1%" : `${Math.round(100 * score)}%`;
}

interface BarsProps {
  readonly title: string;
  readonly items: readonly (Weighed & { readonly isChosen?: boolean })[];
}

function Bars({ title, items }: BarsProps): VNode {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {items.length === 0 && <p class="tw-absent">None yet.</p>}
      <ol class="tw-bars">
        {items.map(({ label, score, isChosen }) => (
          <li style={{ "--share": `${100 * score}%` }}>
            <code>{spaced(label)}</code>
            {isChosen && <span class="tw-tag">said</span>}
            <span class="tw-score">{percent(score)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Register({ lastResponse, predictedAct, entries }: Insight["register"]): VNode {
  return (
    <section aria-label="Interaction Register">
      <h2>Interaction Register</h2>
      {entries.length === 0 && <p class="tw-absent">Nothing given yet: every field is 0.</p>}
      <ul class="tw-register">
        {entries.map(({ kind, name, value, code }) => (
          <li data-code={code}>
            <code>{kind === "request" ? `${name}?` : value === undefined ? name : `${name}=${value}`}</code>
            <span>
              {code} {CODES[code]}
            </span>
          </li>
        ))}
      </ul>
      {Object.entries({ "Last response": lastResponse, "Predicted act": predictedAct }).map(
        ([name, shape]) =>
          shape && (
            <p class="tw-absent">
              {name}: <code>{spaced(shape)}</code>
            </p>
          ),
      )}
    </section>
  );
}

/** What lay behind the system's latest turn. */
export function InsightPanel({ meanings, register, subtasks, nextActs }: Insight): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <aside class="tw-insight" aria-label="Inside the manager" tabIndex={0}>
      <Bars title="N-best meanings" items={meanings} />
      <Register {...register} />
      <Bars title="Predicted subtask" items={subtasks} />
      <Bars title="Next act" items={nextActs} />
    </aside>
  );
}
