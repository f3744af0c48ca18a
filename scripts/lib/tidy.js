// Runs clang-tidy on all cores. It is slow, so the user's cache folder remembers the files that passed.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { jobs } from "./cmake.js";
import { cache, eachInParallel, Failure, root, run } from "./run.js";
import { fingerprint } from "./stamps.js";
import { lintTools, nativeTools, wasmTools } from "./toolchain.js";

/** A build folder of its own, so that it can run beside the tests. Nothing is compiled there. */
const folder = "build/tidy";
const includeFolders = ["core", `${folder}/generated`];

/**
 * A file and all the project's headers that it reaches, generated ones included.
 * @param {string} source
 */
function withHeaders(source) {
  const files = new Set([source]);
  for (const file of files) {
    for (const [, name] of readFileSync(path.join(root, file), "utf8").matchAll(/^#include "(.+?)"/gm)) {
      const places = [path.dirname(file), ...includeFolders].map((place) => path.join(place, name));
      const header = places.find((place) => existsSync(path.join(root, place)));
      if (header) files.add(header);
    }
  }
  return [...files];
}

/**
 * @param {string[]} files All the C++ of the project.
 * @param {string[]} wanted Those to check. A header is checked through a source that reaches it.
 * @returns {Promise<undefined>}
 */
export async function tidy(files, wanted) {
  const env = await lintTools();
  // Emscripten's headers serve for the core and for the bindings alike.
  const wasmFlags = await run("em++", ["--cflags"], { env: await wasmTools(), output: "capture" });
  const flags = [
    ...(wasmFlags.trim().split("\n").at(-1) ?? "").split(" "),
    "-std=c++23",
    "-msimd128",
    ...includeFolders.map((place) => `-I${place}`),
  ];
  // CMake generates headers, and only it knows how to find Catch2 for the tests.
  const configure = ["--fresh", "--preset", "sanitize", "-B", folder];
  await run("cmake", configure, { env: await nativeTools(), output: "capture" });
  const allSources = files.filter((file) => file.endsWith(".cpp"));
  const reached = new Map(allSources.map((source) => [source, withHeaders(source)]));
  const through = (/** @type {string} */ file) =>
    allSources.find((source) => reached.get(source)?.includes(file)) ?? [];
  const sources = [...new Set(wanted.flatMap((file) => (reached.has(file) ? file : through(file))))];
  /** @param {string} source */
  const flagsFor = (source) => (source.startsWith("tests/") ? ["-p", folder] : ["--", ...flags]);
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
  await eachInParallel(waiting, Number(jobs), async ({ source, pass }, index) => {
    console.error(`[${index + 1}/${waiting.length}] ${source}`);
    try {
      await run("clang-tidy", ["--quiet", source, ...flagsFor(source)], { env, output: "capture" });
      writeFileSync(pass, "");
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
      failures++;
    }
  });
  if (failures > 0) throw new Failure(`clang-tidy found problems in ${failures} of ${sources.length} files.`);
}
