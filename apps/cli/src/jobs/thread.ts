import { workerData } from "piscina";
import { type Order, runOrder } from "./registry.ts";

export type Answer =
  { readonly output: unknown } | { readonly error: Pick<Error, "name" | "message" | "stack"> };

const context: unknown = JSON.parse(new TextDecoder().decode(workerData as Uint8Array));

/** Errors travel as data, since cloning one between threads drops its name. */
export default async function answer(order: Order): Promise<Answer> {
  try {
    return { output: await runOrder(context, order) };
  } catch (error) {
    const { name, message, stack } = error as Error;
    return { error: { name, message, stack } };
  }
}
