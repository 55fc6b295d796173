import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Chat } from "../chat.tsx";
import { Task } from "../task.tsx";
import { Card } from "./card.tsx";
import { connect, type ServedConnection } from "./server.ts";

const SCALE = ["Not at all", "A little", "Partly", "Mostly", "Fully"];

type Step =
  | { readonly name: "welcome" | "thanks" }
  | { readonly name: "chat" | "questions"; readonly connection: ServedConnection };

function Question({ text, name }: { readonly text: string; readonly name: string }): VNode {
  return (
    <fieldset class="tw-question">
      <legend>{text}</legend>
      {SCALE.map((label, at) => (
        <label>
          <input type="radio" name={name} value={at + 1} />
          <b>{at + 1}</b> {label}
        </label>
      ))}
    </fieldset>
  );
}

/** A visitor's way through a study: a word on what is recorded, a task, and the questions. */
export function Study({ questions }: { readonly questions: readonly string[] }): VNode {
  const [step, setStep] = useState<Step>({ name: "welcome" });
  const start = async (): Promise<void> => setStep({ name: "chat", connection: await connect() });

  async function submit(connection: ServedConnection, form: FormData): Promise<void> {
    await connection.submit(questions.map((_, at) => Number(form.get(`q${at}`)) || null));
    setStep({ name: "thanks" });
  }

  switch (step.name) {
    case "welcome":
      return (
        <Card title="Try a dialogue system" action="Start" onAction={start}>
          <p>
            You will get a short task, and carry it out by typing to an automatic system. You can interrupt it
            by typing, and hang up when you are done. Six questions follow.
          </p>
          <p>What you type and your answers are recorded for this study, so leave out personal details.</p>
        </Card>
      );
    case "chat":
      return (
        <Chat
          connection={step.connection}
          placeholder="Type what you would say"
          heading={<Task title="Your task" {...step.connection.scenario} />}
          nextLabel="Go to the questions"
          onNext={() => setStep({ ...step, name: "questions" })}
        />
      );
    case "questions":
      return (
        <Card title="How did it go?" action="Send answers" onAction={(form) => submit(step.connection, form)}>
          <p>Pass over any question that does not apply.</p>
          {questions.map((text, at) => (
            <Question text={text} name={`q${at}`} />
          ))}
        </Card>
      );
    case "thanks":
      return (
        <Card title="Thank you" action="Try another task" onAction={start}>
          <p>Your answers are saved. You can close this page.</p>
        </Card>
      );
  }
}
