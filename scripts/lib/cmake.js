// Builds a CMake preset with the tools that toolchain.js chooses.
import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { findProgram, root, run, step } from "./run.js";
import { unlessCurrent } from "./stamps.js";
import { nativeTools, wasmTools } from "./toolchain.js";

export const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL || String(availableParallelism());

const presetTitles = {
  wasm: "Building the wasm",
  sanitize: "Building the native tests",
  release: "Building the native tools",
};

/**
 * Adds Ninja and ccache where they exist. With paths relative to the project, clones share ccache's work.
 * @param {NodeJS.ProcessEnv} env
 * @returns {NodeJS.ProcessEnv}
 */
export function withFasterBuilds(env) {
  return {
    CMAKE_GENERATOR: findProgram(["ninja"], env) && "Ninja",
    CMAKE_CXX_COMPILER_LAUNCHER: findProgram(["ccache"], env),
    CCACHE_BASEDIR: path.resolve(root),
    CCACHE_NOHASHDIR: "1",
    ...env,
  };
}

/**
 * @param {keyof typeof presetTitles} preset
 * @returns {Promise<NodeJS.ProcessEnv>} The environment that has the tools.
 */
async function configurePreset(preset) {
  const isWasm = preset === "wasm";
  const env = withFasterBuilds(await (isWasm ? wasmTools() : nativeTools()));
  const folder = `build/${preset}`;
  // CMake cannot move a build folder to other tools or another place, so it starts afresh then.
  const compiler = isWasm ? findProgram(["emcc"], env) : env.CXX;
  const tools = [findProgram(["cmake"], env), compiler, env.CMAKE_GENERATOR, env.CMAKE_CXX_COMPILER_LAUNCHER];
  const describe = () => JSON.stringify([root, ...tools]);
  await unlessCurrent(`${folder}/tools.stamp`, describe, () => {
    rmSync(path.join(root, folder), { recursive: true, force: true });
    const [program, ...args] = [...(isWasm ? ["emcmake"] : []), "cmake", "--preset", preset];
    return run(program, args, { env, output: "capture" });
  });
  return env;
}

/**
 * @param {keyof typeof presetTitles} preset
 * @param {string[]} [targets] All of them, if there are none.
 * @returns {Promise<NodeJS.ProcessEnv>} The environment that has the tools.
 */
export async function buildPreset(preset, targets = []) {
  const env = await configurePreset(preset);
  const chosen = targets.flatMap((target) => ["--target", target]);
  await step(presetTitles[preset], () =>
    run("cmake", ["--build", "--preset", preset, "--parallel", jobs, ...chosen], { env }),
  );
  return env;
}
