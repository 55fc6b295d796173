import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PEERS_FOLDER } from "../harness/programs.ts";
import type { Reply } from "../harness/protocol.ts";

interface Work<Engine, Result, Answer> {
  readonly version?: string;
  /** Called before each run, off the clock. Being new, what it makes remembers no earlier run. */
  setUp?(): Engine;
  run(engine: Engine, tolerance: number | undefined): Result | Promise<Result>;
  answer(result: Result): Answer;
}

export const setting: string = process.argv[3]!;

export function inputText(): string {
  return readFileSync(process.argv[2]!, "utf8");
}

function reply(message: Reply): void {
  console.log(JSON.stringify(message));
}

/** A package from the peers' own folder. If it is not there, says so and ends the process. */
export function npmPeer<Exports>(name: string): { readonly peer: Exports; readonly version: string } {
  let manifest: string;
  try {
    manifest = readFileSync(join(PEERS_FOLDER, "node_modules", name, "package.json"), "utf8");
  } catch {
    reply({ missing: `${name} is not installed` });
    process.exit();
  }
  const peer = createRequire(join(PEERS_FOLDER, "package.json"))(name);
  return { peer, version: `${name} ${JSON.parse(manifest).version}` };
}

/** The contender's side of the protocol. CPU time counts the compiler's and the collector's threads too. */
export async function serve<Answer, Result, Engine = undefined>(
  work: Work<Engine, Result, Answer>,
): Promise<void> {
  reply(work.version === undefined ? {} : { version: work.version });
  let result: Result | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    const [command, tolerance] = line.split(" ");
    if (command === "answer") {
      reply({ answer: work.answer(result!) });
      continue;
    }
    const engine = work.setUp?.() as Engine;
    reply({});
    const start = process.cpuUsage();
    result = await work.run(engine, tolerance ? Number(tolerance) : undefined);
    const { user, system } = process.cpuUsage(start);
    reply({ seconds: (user + system) / 1e6 });
  }
}
