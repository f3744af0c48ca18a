// Running programs and reporting progress, for all the scripts.
import { spawn } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const cache = path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "wayfront");

/** A failure whose message is all that the user needs. */
export class Failure extends Error {}

/**
 * The path of the first of these programs that is on PATH.
 * @param {string[]} names
 * @param {NodeJS.ProcessEnv} [env]
 */
export function findProgram(names, env = process.env) {
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(isProgram);
}

/** @param {string} file */
export function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/**
 * Runs a program in the project's folder. Rejects with a `Failure` unless it succeeds.
 * Its output is progress by default, and goes to standard error: `npm pack` builds, and scripts read
 * the file's name from its standard output. Captured output is returned, or put in the failure's message.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, output?: "progress" | "result" | "capture" }} [options]
 * @returns {Promise<string>}
 */
export function run(program, args, { env, output: kind = "progress" } = {}) {
  /** @type {Record<typeof kind, import("node:child_process").StdioOptions>} */
  const stdio = { progress: ["ignore", 2, 2], result: "inherit", capture: ["ignore", "pipe", "pipe"] };
  const child = spawn(program, args, { cwd: root, env, stdio: stdio[kind] });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.setEncoding("utf8").on("data", (text) => (output += text));
  return new Promise((resolve, reject) => {
    child.on("error", (error) => reject(new Failure(`Could not run ${program}: ${error.message}`)));
    child.on("close", (code, signal) => {
      if (code === 0) resolve(output);
      else
        reject(new Failure(`${output}${path.basename(program)} failed (${signal ?? `exit code ${code}`}).`));
    });
  });
}

/**
 * Runs a program from node_modules.
 * @param {string} name
 * @param {string[]} args
 * @param {Parameters<typeof run>[2]} [options]
 */
export function runPackage(name, args, options) {
  return run(path.join(root, "node_modules/.bin", name), args, options);
}

/**
 * Announces a piece of work, and then how long it took.
 * @template T
 * @param {string} title
 * @param {() => Promise<T>} work
 */
export async function step(title, work) {
  console.error(`==> ${title}`);
  const began = performance.now();
  const result = await work();
  const seconds = (performance.now() - began) / 1000;
  if (seconds >= 1) console.error(`    ${title}: ${seconds.toFixed(0)} s`);
  return result;
}

/**
 * The names that were given, or else the usual ones.
 * @param {string[]} names
 * @param {string} kind
 */
export function chosenFrom(names, kind, { given = process.argv.slice(2), usual = names } = {}) {
  const unknown = given.find((name) => !names.includes(name));
  if (unknown) throw new Failure(`"${unknown}" is not a ${kind}. Choose from: ${names.join(", ")}.`);
  return given.length > 0 ? names.filter((name) => given.includes(name)) : usual;
}

/**
 * Works through the items in order, on so many at a time.
 * @template T
 * @param {T[]} items
 * @param {number} atOnce
 * @param {(item: T, index: number) => Promise<void>} work
 */
export async function eachInParallel(items, atOnce, work) {
  const queue = items.entries();
  async function worker() {
    for (const [index, item] of queue) await work(item, index);
  }
  await Promise.all(Array.from({ length: atOnce }, worker));
}

/**
 * Runs the named tasks. It goes on after a failure, so that one run shows them all.
 * Tasks that run side by side capture their output, and each one's is printed whole when it ends.
 * @param {string[]} names
 * @param {string} verb
 * @param {Record<string, (output: "result" | "capture") => Promise<string | undefined>>} tasks
 */
export async function runAll(names, verb, tasks, atOnce = 1) {
  const output = Math.min(atOnce, names.length) > 1 ? "capture" : "result";
  /** @type {string[]} */
  const failed = [];
  await eachInParallel(names, atOnce, (name) =>
    step(`${verb}: ${name}`, async () => {
      const text = await tasks[name](output).catch((error) => {
        if (!(error instanceof Failure)) throw error;
        failed.push(name);
        return error.message;
      });
      if (text?.trim()) console.log(`\n--- ${name} ---\n${text.trimEnd()}\n`);
    }),
  );
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(", ")}.`);
  console.error(`\nPassed: ${names.join(", ")}.`);
}

/**
 * Runs a script's work, and ends a `Failure` without a stack trace.
 * @param {() => Promise<unknown>} work
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
