// Chooses the C++ tools for each job: the user's own where they will do, and otherwise pinned ones.
// Each choice is an environment to run them in.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import {
  condaPrefix,
  hasCondaTools,
  installCmakeWithPip,
  installCondaTools,
  installWithEmsdk,
  pinned,
} from "./install-tools.js";
import { Failure, findProgram, run } from "./run.js";

const condaBin = path.join(condaPrefix, "bin");
const oldestCmake = "3.25";
const oldestPython = "3.8";
const cmakeNeeded = `CMake ${oldestCmake} or later, with Ninja or Make (or pip, which then fetches them)`;
const ownToolsAllowed = process.env.WAYFRONT_TOOLCHAIN !== "pinned";

/** Emscripten and CMake. */
export async function wasmTools() {
  const ownEmcc = ownToolsAllowed && (await isAtLeast("emcc", pinned.emscripten));
  if (ownEmcc && (await hasCmake())) return process.env;
  if (await installCondaTools()) {
    return ownEmcc ? { ...process.env, PATH: withFirst(ownFolder("emcc"), condaBin) } : condaEnvironment();
  }

  // Emscripten and emsdk are written in Python, so a working emcc shows that it is there.
  if (!ownEmcc && !(await isAtLeast("python3", oldestPython))) {
    throw missing(`Python ${oldestPython} or later, with pip, which is enough to fetch Emscripten and CMake`);
  }
  const cmake = await cmakeFolders();
  if (!cmake) throw missing(cmakeNeeded);
  if (ownEmcc) return { ...process.env, PATH: withFirst(...cmake) };
  const emsdk = await installWithEmsdk();
  if (!emsdk) throw missing(`Emscripten ${pinned.emscripten} or later (emcc), which emsdk failed to fetch`);
  const PATH = withFirst(path.join(emsdk, "upstream/emscripten"), ...cmake);
  return { ...withoutEmscriptenSettings(), PATH, EM_CONFIG: path.join(emsdk, ".emscripten") };
}

/** A C++23 compiler with the sanitizers, Catch2 3 and CMake. */
export async function nativeTools() {
  // Trying the user's tools takes seconds, which are saved once the pinned ones are there.
  if (!hasCondaTools() && ownToolsAllowed && (await canBuildTests(process.env))) return process.env;
  if (await installCondaTools()) return condaEnvironment();
  const cmake = await cmakeFolders();
  const env = { ...process.env, PATH: withFirst(...(cmake ?? [])) };
  if (cmake?.length && (await canBuildTests(env))) return env;
  throw missing(
    "GCC 14 or Clang 19 or later, with the sanitizers (set CXX if it is not the default compiler)",
    "Catch2 3 (set CMAKE_PREFIX_PATH if CMake does not find it)",
    ...(cmake ? [] : [cmakeNeeded]),
  );
}

async function hasCmake() {
  return findProgram(["ninja", "make"]) !== undefined && (await isAtLeast("cmake", oldestCmake));
}

/** What PATH needs in order to have CMake, where there is no conda. `undefined` if it cannot be had. */
async function cmakeFolders() {
  return (await hasCmake()) ? [] : installCmakeWithPip();
}

/** clang-format and clang-tidy. Each release formats differently, so only one will do. */
export async function lintTools() {
  const versions = await Promise.all(["clang-format", "clang-tidy"].map(versionOf));
  if (ownToolsAllowed && versions.every((version) => version?.startsWith(`${pinned.clang}.`))) {
    return process.env;
  }
  if (await installCondaTools()) return condaEnvironment();
  throw missing(`clang-format ${pinned.clang} and clang-tidy ${pinned.clang}`);
}

/** @returns {NodeJS.ProcessEnv} */
function condaEnvironment() {
  return {
    ...withoutEmscriptenSettings(),
    PATH: withFirst(condaBin),
    CXX: path.join(condaBin, "clang++"),
    CMAKE_PREFIX_PATH: condaPrefix,
  };
}

/** What an older emsdk has put in the environment would point the pinned emcc at the wrong tools. */
function withoutEmscriptenSettings() {
  const isSetting = /^(EM_|EMSDK|(LLVM|BINARYEN|NODE_JS)$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSetting.test(name)));
}

/** @param {string[]} folders */
function withFirst(...folders) {
  return [...folders, process.env.PATH].join(path.delimiter);
}

/** @param {string} program */
function ownFolder(program) {
  return path.dirname(findProgram([program]) ?? "");
}

/** @param {string} program */
async function versionOf(program) {
  const output = await run(program, ["--version"], { output: "capture" }).catch(() => "");
  return output.match(/^(?:emcc \(.*?\)|Python|.*version) (\d+(?:\.\d+)+)/m)?.[1];
}

/**
 * @param {string} program
 * @param {string} oldest
 */
async function isAtLeast(program, oldest) {
  const version = await versionOf(program);
  return version !== undefined && version.localeCompare(oldest, "en", { numeric: true }) >= 0;
}

/** @param {NodeJS.ProcessEnv} tools */
async function canBuildTests(tools) {
  const env = { CMAKE_GENERATOR: findProgram(["ninja"], tools) && "Ninja", ...tools };
  const folder = mkdtempSync(path.join(tmpdir(), "wayfront-probe-"));
  try {
    await run("cmake", ["-S", "cmake/probe", "-B", folder], { env, output: "capture" });
    await run("cmake", ["--build", folder], { env, output: "capture" });
    return true;
  } catch {
    return false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** @param {string[]} tools */
function missing(...tools) {
  return new Failure(
    [
      "Some build tools are missing, and could not be installed.",
      "Either put micromamba, mamba or conda on PATH, which then fetches them all from conda-forge,",
      "or install these yourself and put them on PATH:",
      ...tools.map((tool) => `  - ${tool}`),
      "Then run the same command again.",
    ].join("\n"),
  );
}
