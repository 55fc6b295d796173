import { workerData } from "piscina";
import { type Answer, answerOfError, type Order } from "./job.ts";
import { runOrder } from "./registry.ts";

const context: unknown = JSON.parse(new TextDecoder().decode(workerData as Uint8Array));

export default function answer(order: Order): Promise<Answer> {
  return runOrder(context, order).then((output) => ({ output }), answerOfError);
}
