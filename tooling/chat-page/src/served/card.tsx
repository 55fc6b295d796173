import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export interface CardProps {
  readonly title: string;
  readonly action: string;
  readonly onAction: (form: FormData) => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** One step with one button. It takes the focus, so that a screen reader starts from its title. */
export function Card({ title, action, onAction, children }: CardProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const isBusy = useRef(false);
  const [problem, setProblem] = useState("");
  useEffect(() => heading.current?.focus(), [title]);

  async function act(form: HTMLFormElement): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    await onAction(new FormData(form)).then(
      () => setProblem(""),
      (error: Error) => setProblem(error.message),
    );
    isBusy.current = false;
  }

  return (
    <form
      class="tw-card"
      onSubmit={(event) => {
        event.preventDefault();
        void act(event.currentTarget);
      }}
    >
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
      <p role="alert">{problem}</p>
      <button type="submit" class="tw-primary">
        {action}
      </button>
    </form>
  );
}
