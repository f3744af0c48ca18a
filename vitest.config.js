import { defineConfig } from "vitest/config";
import { embedWasm } from "./scripts/lib/plugins.js";

export default defineConfig({
  plugins: [embedWasm()],
  test: {
    include: ["tests/{api,frozen,package}/**/*.test.ts"],
    maxWorkers: process.env.CI ? "100%" : 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
