import { randomUUID } from "node:crypto";
import { BusyError } from "@turnwise/bot-test";
import type { StudyRecord } from "@turnwise/core-types";
import type { Conversation, Scenario } from "@turnwise/dialogue";
import { reportFailure } from "../../failure.ts";

/** One dialogue on the page. */
export interface Visit {
  readonly conversation: Conversation;
  /** Only in a study. */
  readonly study?: {
    readonly visitor: string;
    readonly scenario: Scenario;
    /** Keeps the finished dialogue safe while the visitor answers the questions. */
    hold(): void;
    /** Ends the visit, with the answers if any came. */
    record(answers?: StudyRecord["answers"]): void;
  };
}

export interface Limits {
  readonly mostOpen: number;
  readonly idleSeconds: number;
}

/** The page's open dialogues, under ids that cannot be guessed. */
export class Visits {
  readonly #limits: Limits;
  readonly #open = new Map<string, { readonly visit: Visit; readonly timer: NodeJS.Timeout }>();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  add(begin: (id: string) => Visit): [id: string, visit: Visit] {
    const { mostOpen, idleSeconds } = this.#limits;
    if (this.#open.size >= mostOpen) throw new BusyError("The server is full. Try again in a few minutes.");
    const id = randomUUID();
    const visit = begin(id);
    this.#open.set(id, { visit, timer: setTimeout(() => this.#abandon(id), 1000 * idleSeconds).unref() });
    return [id, visit];
  }

  use(id: string): Visit | undefined {
    const open = this.#open.get(id);
    open?.timer.refresh();
    return open?.visit;
  }

  delete(id: string): void {
    clearTimeout(this.#open.get(id)?.timer);
    this.#open.delete(id);
  }

  /** A visitor who walks away has hung up. Leaving them out would flatter the system that they gave up on. */
  #abandon(id: string): void {
    try {
      this.#open.get(id)!.visit.study?.record();
    } catch (error) {
      reportFailure(error);
    }
    this.delete(id);
  }
}
