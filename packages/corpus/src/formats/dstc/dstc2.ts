import type { Goal, Turn } from "@turnwise/core-types";
import * as z from "zod";
import { name, present, scalarText } from "../../json/fields.ts";
import { probability } from "../amounts.ts";
import { actsFromLog, type Challenge, liveInput, loggedActs } from "./dstc-log.ts";

const times = { "start-time": z.number().nullish(), "end-time": z.number().nullish() };

const logTurn = z.object({
  output: z.object({
    ...times,
    transcript: z.string().nullish(),
    "dialog-acts": loggedActs,
    aborted: z.boolean().nullish(),
  }),
  input: z.object({ ...times, live: liveInput }),
});

const labelTurn = z.object({
  transcription: z.string().nullish(),
  semantics: z.object({ json: loggedActs }).nullish(),
});

const goal = z
  .object({ constraints: z.array(z.tuple([name, scalarText])), "request-slots": z.array(name) })
  .transform(
    (task): Goal => ({ constraints: Object.fromEntries(task.constraints), requests: task["request-slots"] }),
  );

const log = z.object({
  "session-id": z.string(),
  "caller-id": scalarText.nullish(),
  turns: z.array(logTurn),
});

const labels = z.object({
  turns: z.array(labelTurn),
  "task-information": z
    .object({ goal: goal.nullish(), feedback: z.object({ success: z.boolean().nullish() }).nullish() })
    .nullish(),
});

function exchange({ output, input }: z.output<typeof logTurn>, label?: z.output<typeof labelTurn>): Turn[] {
  return [
    present({
      speaker: "system" as const,
      text: output.transcript,
      start: output["start-time"],
      // An aborted prompt is not marked as a barge-in, so its length would pass for that of a whole one.
      end: output.aborted ? undefined : output["end-time"],
      acts: actsFromLog(output["dialog-acts"]),
    }),
    present({
      speaker: "user" as const,
      text: label?.transcription,
      start: input["start-time"],
      end: input["end-time"],
      acts: label?.semantics && actsFromLog(label.semantics.json),
      asr: input.live["asr-hyps"].map((hypothesis) => ({
        text: hypothesis["asr-hyp"],
        score: probability(Math.exp(hypothesis.score)),
      })),
      heard: input.live["slu-hyps"].map((hypothesis) => ({
        acts: actsFromLog(hypothesis["slu-hyp"]),
        score: probability(hypothesis.score),
      })),
    }),
  ];
}

/** The second and third Dialog State Tracking Challenges. */
export const dstc2: Challenge<z.output<typeof log>, z.output<typeof labels>> = {
  log,
  labels,
  dialogue: (call, labelled) =>
    present({
      id: call["session-id"],
      caller: call["caller-id"],
      success: labelled?.["task-information"]?.feedback?.success,
      goal: labelled?.["task-information"]?.goal,
      turns: call.turns.flatMap((turn, index) => exchange(turn, labelled?.turns[index])),
    }),
};
