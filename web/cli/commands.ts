import type { Command } from "./command.ts";

/** In the order of the help. Each is loaded only when it is wanted, so that none slows another's start. */
export const commands: Record<string, () => Promise<Command>> = {
  solve: async () => (await import("./solve.ts")).solve,
  serve: async () => (await import("./serve.ts")).serve,
  link: async () => (await import("./link.ts")).link,
  export: async () => (await import("./export.ts")).exportCommand,
  audit: async () => (await import("./audit.ts")).audit,
  check: async () => (await import("./check.ts")).check,
  grade: async () => (await import("./grade.ts")).grade,
  test: async () => (await import("./test/index.ts")).test,
};
