import type { Scenario } from "@turnwise/dialogue";
import type { VNode } from "preact";

/** A slot's name as words. */
function spelt(slot: string): string {
  return slot.replace(/[._-]+/g, " ");
}

/** A scenario in its own words, or else its goal, point by point. */
export function Task({ title, text, goal }: Scenario & { readonly title: string }): VNode {
  const { constraints = {}, requests = [] } = goal ?? {};
  return (
    <section class="tw-task" aria-label={title}>
      <h2>{title}</h2>
      {text !== undefined || goal === undefined ? (
        <p>{text ?? "Ask for anything that the system offers."}</p>
      ) : (
        <ul>
          {Object.entries(constraints).map(([slot, value]) => (
            <li>
              {spelt(slot)}: <b>{value}</b>
            </li>
          ))}
          {requests.length > 0 && (
            <li>
              find out: <b>{requests.map(spelt).join(", ")}</b>
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
