// Runs someone's program on one input, and leaves none of its processes behind.
import { spawn, spawnSync } from "node:child_process";
import { inputError } from "../errors.ts";

/** Far more than the debugging lines of a search on these small maps. */
export const outputLimit = 16_000_000;
const errorsKept = 4000;
/** How long to wait for pipes that a process outside the group still holds open. */
const pipeGrace = 1000;
const interruptions = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Execution {
  /** Why the program had to be stopped, if it did. */
  stoppedFor: "time" | "output" | null;
  exitCode: number | null;
  signal: string | null;
  output: string;
  /** The end of its error output. */
  errors: string;
  seconds: number;
}

function stopFamily(pid: number): void {
  if (process.platform === "win32") {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // All of the group have ended already.
  }
}

/** One run at a time. Until `dispose`, whatever ends this process stops that run first. */
export class Program {
  readonly #command: readonly string[];
  #running: number | undefined;

  constructor(command: readonly string[]) {
    this.#command = command;
    process.on("exit", this.#stop);
    for (const signal of interruptions) process.on(signal, this.#interrupt);
  }

  dispose(): void {
    this.#stop();
    process.off("exit", this.#stop);
    for (const signal of interruptions) process.off(signal, this.#interrupt);
  }

  /** Rejects with `InputError` if the command cannot be started. */
  async run(input: string, seconds: number): Promise<Execution> {
    try {
      return await this.#execute(input, seconds);
    } catch (error) {
      const reason = (error as NodeJS.ErrnoException).code ?? String(error);
      throw inputError("cannot-start", { program: this.#command[0], reason });
    }
  }

  #execute(input: string, seconds: number): Promise<Execution> {
    const [name, ...args] = this.#command;
    const began = performance.now();
    // In a process group of its own, so that one signal reaches its children too.
    const child = spawn(name, args, { detached: process.platform !== "win32" });
    this.#running = child.pid;

    return new Promise((resolve, reject) => {
      child.on("error", reject);
      if (child.pid === undefined) return;

      let stoppedFor: Execution["stoppedFor"] = null;
      let [output, errors, printed] = ["", "", 0];
      const stopFor = (reason: "time" | "output"): void => {
        stoppedFor ??= reason;
        this.#stop();
      };
      const hasRoomFor = (text: string): boolean => {
        printed += text.length;
        if (printed > outputLimit) stopFor("output");
        return printed <= outputLimit;
      };
      child.stdout.setEncoding("utf8").on("data", (text: string) => {
        if (hasRoomFor(text)) output += text;
      });
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        if (hasRoomFor(text)) errors = (errors + text).slice(-errorsKept);
      });
      // A program need not read its input.
      child.stdin.on("error", () => {}).end(input);

      let timer = setTimeout(stopFor, seconds * 1000, "time");
      child.on("exit", () => {
        this.#stop();
        clearTimeout(timer);
        timer = setTimeout(() => {
          child.stdout.destroy();
          child.stderr.destroy();
        }, pipeGrace);
      });
      child.on("close", (exitCode, signal) => {
        clearTimeout(timer);
        resolve({
          stoppedFor,
          exitCode,
          signal,
          output,
          errors,
          seconds: (performance.now() - began) / 1000,
        });
      });
    });
  }

  readonly #stop = (): void => {
    if (this.#running !== undefined) stopFamily(this.#running);
    this.#running = undefined;
  };

  /** Raises the signal again, so that the shell sees how the command ended. */
  readonly #interrupt = (signal: NodeJS.Signals): void => {
    this.dispose();
    process.kill(process.pid, signal);
  };
}
