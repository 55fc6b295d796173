import type { Reply, State } from "./state.ts";

/**
 * A value that a model works out turn by turn, such as its own earlier predictions or its place in a graph.
 * Each state's value is computed once, from the previous state's, so models stay pure functions of the state.
 */
export function derived<R extends Reply, Value>(
  start: (state: State<R>) => Value,
  step: (earlier: Value, state: State<R>) => Value,
): (state: State<R>) => Value {
  return function view(state) {
    const pending: State<R>[] = [];
    let at = state;
    for (; !at.views.has(view) && at.previous !== undefined; at = at.previous) pending.push(at);
    if (!at.views.has(view)) at.views.set(view, start(at));
    let value = at.views.get(view) as Value;
    for (const next of pending.reverse()) {
      value = step(value, next);
      next.views.set(view, value);
    }
    return value;
  };
}
