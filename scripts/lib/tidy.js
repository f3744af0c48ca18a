// Runs clang-tidy on all cores. It is slow, so the user's cache folder remembers the files that passed.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { configurePreset, jobs } from "./cmake.js";
import { cache, Failure, root, run } from "./run.js";
import { fingerprint } from "./stamps.js";
import { lintTools, wasmTools } from "./toolchain.js";

/**
 * A file and all the project's headers that it reaches.
 * @param {string} source
 */
function withHeaders(source) {
  const files = new Set([source]);
  for (const file of files) {
    for (const [, name] of readFileSync(path.join(root, file), "utf8").matchAll(/^#include "(.+?)"/gm)) {
      const places = [
        path.join(path.dirname(file), name),
        path.join("core", name),
        path.join("build/sanitize/generated", name),
      ];
      const header = places.find((place) => existsSync(path.join(root, place)));
      if (header) files.add(header);
    }
  }
  return [...files];
}

/** @param {string[]} sources */
export async function tidy(sources) {
  const env = await lintTools();
  // Emscripten's headers serve for the core and for the bindings alike.
  const wasmFlags = await run("em++", ["--cflags"], { env: await wasmTools(), output: "capture" });
  const flags = [
    ...(wasmFlags.trim().split("\n").at(-1) ?? "").split(" "),
    "-std=c++23",
    "-msimd128",
    "-Icore",
    "-Ibuild/sanitize/generated",
  ];
  // The tests need Catch2, which only CMake knows how to find.
  await configurePreset("sanitize");
  /** @param {string} source */
  const flagsFor = (source) => (source.startsWith("tests/") ? ["-p", "build/sanitize"] : ["--", ...flags]);
  const version = await run("clang-tidy", ["--version"], { env, output: "capture" });

  const passes = path.join(cache, "tidy");
  mkdirSync(passes, { recursive: true });
  const waiting = sources
    .map((source) => {
      const key = fingerprint([".clang-tidy", ...withHeaders(source)], version, ...flagsFor(source));
      return { source, pass: path.join(passes, key) };
    })
    .filter(({ pass }) => !existsSync(pass));

  let failures = 0;
  const queue = waiting.entries();
  async function work() {
    for (const [index, { source, pass }] of queue) {
      console.error(`[${index + 1}/${waiting.length}] ${source}`);
      try {
        await run("clang-tidy", ["--quiet", source, ...flagsFor(source)], { env, output: "capture" });
        writeFileSync(pass, "");
      } catch (error) {
        console.error(/** @type {Error} */ (error).message);
        failures++;
      }
    }
  }
  await Promise.all(Array.from({ length: Number(jobs) }, work));
  if (failures > 0) throw new Failure(`clang-tidy found problems in ${failures} of ${sources.length} files.`);
}
