// Installs the pinned C++ tools into the user's cache folder, where every clone shares them.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cache, Failure, findProgram, run, step } from "./run.js";

export const pinned = { emscripten: "4.0.9", binaryen: "121", clang: "21" };

/** Count the folder's number up whenever the packages change. */
export const condaPrefix = path.join(cache, "toolchain-1");
const condaPackages = [
  `emscripten=${pinned.emscripten}`,
  "cmake=4",
  "ninja",
  "catch2=3.16",
  ...["clang-tools", "clangxx", "compiler-rt"].map((name) => `${name}=${pinned.clang}`),
];

/** Binaryen is installed last, so it shows that an installation was not cut short. */
export function hasCondaTools() {
  const records = path.join(condaPrefix, "conda-meta");
  return (
    existsSync(records) &&
    readdirSync(records).some((name) => name.startsWith(`binaryen-${pinned.binaryen}-`))
  );
}

/** Whether the tools are in `condaPrefix` now. */
export async function installCondaTools() {
  for (const name of ["micromamba", "mamba", "conda"]) {
    // A shell that conda has set up may know it only as a function, and by these variables.
    const named = [process.env.MAMBA_EXE, process.env.CONDA_EXE].find((file) => file?.endsWith(`/${name}`));
    const conda = findProgram([name]) ?? named;
    if (!conda) continue;
    await install(`Installing the C++ tools with ${name}`, condaPrefix, hasCondaTools, async () => {
      const place = ["--yes", "--prefix", condaPrefix, "--override-channels", "--channel", "conda-forge"];
      await run(conda, ["create", ...place, ...condaPackages]);
      // The Binaryen that this Emscripten's package asks for is too old for it, and fails at -O3.
      await run(conda, ["install", ...place, "--no-deps", `binaryen=${pinned.binaryen}`]);
    });
  }
  return hasCondaTools();
}

/** The folder of an emsdk with the pinned Emscripten, if one can be had. It needs git and Python. */
export async function installWithEmsdk() {
  const folder = path.join(cache, `emsdk-${pinned.emscripten}`);
  const isActivated = () => existsSync(path.join(folder, ".emscripten"));
  await install("Installing Emscripten with emsdk", folder, isActivated, async () => {
    const source = ["--branch", pinned.emscripten, "https://github.com/emscripten-core/emsdk.git"];
    await run("git", ["-c", "advice.detachedHead=false", "clone", "--depth", "1", ...source, folder]);
    for (const verb of ["install", "activate"])
      await run(path.join(folder, "emsdk"), [verb, pinned.emscripten]);
  });
  return isActivated() ? folder : undefined;
}

/** The folders of CMake and Ninja, if they can be had. emsdk brings neither, but it needs Python, which can. */
export async function installCmakeWithPip() {
  const folder = path.join(cache, "cmake-4");
  const done = path.join(folder, "installed");
  const isDone = () => existsSync(done);
  await install("Installing CMake and Ninja with pip", folder, isDone, async () => {
    const place = ["--only-binary", ":all:", "--target", folder];
    await run("python3", ["-m", "pip", "install", ...place, "cmake==4.*", "ninja==1.13.*"]);
    writeFileSync(done, "");
  });
  return isDone() ? [path.join(folder, "cmake/data/bin"), path.join(folder, "bin")] : undefined;
}

/**
 * Fills a folder afresh, unless that is done. A failure is only reported, so that the next way can be tried.
 * @param {string} title
 * @param {string} folder
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} fill
 */
async function install(title, folder, isDone, fill) {
  if (isDone()) return;
  const lock = `${folder}.lock`;
  await takeLock(lock);
  try {
    if (isDone()) return;
    rmSync(folder, { recursive: true, force: true });
    await step(`${title} into ${folder} (only once)`, fill);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * Two first builds at once, such as `npm start` and `npm test`, must not clear each other's folder.
 * @param {string} file
 */
async function takeLock(file) {
  mkdirSync(path.dirname(file), { recursive: true });
  for (let tries = 0; ; tries++) {
    try {
      return writeFileSync(file, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    if (tries === 0) console.error(`==> Waiting for another build, which holds ${file}`);
    await sleep(500);
    if (isAbandoned(file)) rmSync(file, { force: true });
  }
}

/** @param {string} lock */
function isAbandoned(lock) {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(Number(readFileSync(lock, "utf8")), 0);
    return false;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}
