import { defineConfig } from "vitest/config";

// Tests read sibling packages from source, so one package's tests run without a build of the others.
const conditions = ["turnwise-source", "module", "node"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { include: ["src/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
