import { parseMessage } from "@turnwise/bot-test";
import { InputError } from "@turnwise/core-types";
import { answersSchema } from "@turnwise/corpus";
import type { Answer } from "@turnwise/dialogue";
import { checked } from "@turnwise/numerics";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { type Limits, type Visit, Visits } from "./visits.ts";

/** What is being served on the page: one model, or a study. */
export interface Reception {
  /** What the page needs to know before any dialogue. */
  readonly setup: object;
  receive(id: string, visitor: string | undefined): Visit;
}

const startSchema = z.object({ visitor: z.string().optional() });
const turnSchema = z.object({ text: z.string(), afterActs: z.number().optional() });
const questionnaireSchema = z.object({ answers: answersSchema });

async function bodyOf<Schema extends z.ZodType>(context: Context, schema: Schema): Promise<z.output<Schema>> {
  return checked(schema, parseMessage(await context.req.text()));
}

/** The page's side of the server. */
export function chatRoutes(reception: Reception, limits: Limits): Hono {
  const visits = new Visits(limits);

  function visitAt(id: string): Visit {
    const visit = visits.use(id);
    if (visit !== undefined) return visit;
    throw new HTTPException(404, {
      message: "This conversation has expired. Reload the page to start another.",
    });
  }

  function settle(id: string, { conversation, study }: Visit): void {
    if (!conversation.isOver) return;
    if (study === undefined) visits.delete(id);
    else study.hold();
  }

  /** A manager's workings could tell a study's visitor which one they have. */
  function shown({ study }: Visit, answer: Answer): Answer {
    return study === undefined ? answer : { ...answer, insight: undefined };
  }

  return new Hono()
    .get("/setup", (context) => context.json(reception.setup))
    .post("/dialogues", async (context) => {
      const asked = await bodyOf(context, startSchema);
      const [id, visit] = visits.add((id) => reception.receive(id, asked.visitor));
      const { visitor, scenario } = visit.study ?? {};
      settle(id, visit);
      return context.json({ id, visitor, scenario, opening: shown(visit, visit.conversation.opening) });
    })
    .post("/dialogues/:id/turns", async (context) => {
      const typed = await bodyOf(context, turnSchema);
      const id = context.req.param("id");
      const visit = visitAt(id);
      const answer = visit.conversation.say(typed);
      settle(id, visit);
      return context.json(shown(visit, answer));
    })
    .post("/dialogues/:id/end", (context) => {
      const id = context.req.param("id");
      const visit = visitAt(id);
      visit.conversation.finish();
      settle(id, visit);
      return context.json({});
    })
    .post("/dialogues/:id/answers", async (context) => {
      const { answers } = await bodyOf(context, questionnaireSchema);
      const id = context.req.param("id");
      const { study } = visitAt(id);
      if (study === undefined) throw new InputError("no study is being run");
      study.record(answers);
      visits.delete(id);
      return context.json({});
    });
}
