import { once } from "node:events";
import { availableParallelism } from "node:os";
import { counted, tell } from "../../io/terminal.ts";
import { shownAddress } from "../../jobs/queue/redis.ts";
import { takeJobs } from "../../jobs/queue/worker.ts";
import type { WorkerOptions } from "./command.ts";

export async function run({ queue, jobs = availableParallelism() }: WorkerOptions): Promise<void> {
  let lastTrouble = "";
  const stop = await takeJobs(queue, jobs, {
    began: (name) => tell(`Running a job: ${name}`),
    troubled({ message }) {
      if (message !== lastTrouble) tell(`Waiting for Redis: ${message}`);
      lastTrouble = message;
    },
  });
  tell(`Taking jobs from ${shownAddress(queue)} on ${counted(jobs, "thread")}.`);
  await Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  tell("Finishing the jobs in hand.");
  await stop();
}
