import { existsSync } from "node:fs";
import { resolve } from "node:path";

export interface Program {
  readonly command: string;
  /** What comes before the input file's path. */
  readonly args: readonly string[];
  /** Why it cannot run, where that is known without starting it. */
  readonly missing?: string | undefined;
}

export const PEERS_FOLDER = resolve(import.meta.dirname, "../../peers");

// A pinned OpenBLAS kernel would keep NumPy from the best one for this processor.
const { OPENBLAS_CORETYPE: _kernel, OPENBLAS_L2_SIZE: _cache, ...inherited } = process.env;

export const ENVIRONMENT: NodeJS.ProcessEnv = {
  ...inherited,
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
};

export function node(script: string): Program {
  return { command: process.execPath, args: [resolve(import.meta.dirname, `../contenders/${script}.js`)] };
}

export function python(script: string): Program {
  const command = process.env.TURNWISE_PYTHON ?? "python3";
  return { command, args: ["-B", resolve(PEERS_FOLDER, `python/${script}.py`)] };
}

export function weka(): Program {
  const jar = process.env.TURNWISE_WEKA_JAR ?? "/usr/share/java/weka.jar";
  return {
    command: "java",
    args: ["-XX:+UseSerialGC", "-Xmx4g", "-cp", jar, resolve(PEERS_FOLDER, "WekaK2.java")],
    missing: existsSync(jar) ? undefined : `there is no ${jar}`,
  };
}
