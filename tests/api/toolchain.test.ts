// How the scripts choose and install tools, on a PATH that has only stand-ins for them.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, root } from "../../scripts/lib/run.js";
import { run, temporaryFolder, writeFiles } from "../support/programs.ts";

const folder = temporaryFolder();

const emcc = (version: string) => `echo "emcc (Emscripten gcc/clang-like replacement) ${version} (abc)"`;
const cmake = (version: string) => `echo "cmake version ${version}"`;
const conda = `/bin/mkdir -p "$4/conda-meta" "$4/bin"
for tool in emcc cmake; do echo > "$4/bin/$tool"; /bin/chmod +x "$4/bin/$tool"; done
[ "$1" = create ] || echo > "$4/conda-meta/binaryen-121-0.json"`;
const python = `[ "$1" = --version ] && echo "Python 3.11.2" && exit
/bin/mkdir -p "$7/cmake/data/bin" "$7/bin"
for tool in cmake/data/bin/cmake bin/ninja; do echo > "$7/$tool"; /bin/chmod +x "$7/$tool"; done`;
const emsdk = `#!/bin/sh
cd "\${0%/*}"; echo "$*" >> calls; /bin/mkdir -p upstream/emscripten
echo > upstream/emscripten/emcc; /bin/chmod +x upstream/emscripten/emcc
[ "$1" = install ] || echo > .emscripten`;

/** The real git, which finds a repository on disk in place of emsdk's, and may not use the network. */
function gitWithEmsdk(tag: string): string {
  const cwd = mkdtempSync(path.join(folder, "emsdk-"));
  writeFiles(cwd, { emsdk }, 0o755);
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const line of ["init", "add emsdk", "commit --no-gpg-sign --message emsdk", `tag --no-sign ${tag}`]) {
    execFileSync("git", [...author, ...line.split(" ")], { cwd, stdio: "ignore" });
  }
  const swap = `url.file://${cwd}.insteadOf=https://github.com/emscripten-core/emsdk.git`;
  return `PATH=/usr/bin:/bin GIT_ALLOW_PROTOCOL=file exec "${findProgram(["git"])}" -c "${swap}" "$@"`;
}

/** A computer with an empty cache and these programs, each of which logs its calls. */
function computerWith(programs: Record<string, string>, settings: NodeJS.ProcessEnv = {}) {
  const home = mkdtempSync(path.join(folder, "home-"));
  const log = path.join(home, "log");
  for (const [name, body] of Object.entries(programs)) {
    writeFiles(home, { [`bin/${name}`]: `#!/bin/sh\necho "${name} $*" >> "${log}"\n${body}\n` }, 0o755);
  }
  async function evaluate(expression: string): Promise<string> {
    const script = `import { wasmTools, nativeTools, lintTools } from "./scripts/lib/toolchain.js";
      import { findBrowser } from "./scripts/lib/browser.js";
      import { findProgram, main } from "./scripts/lib/run.js";
      await main(async () => console.log(${expression}));`;
    const env = { PATH: path.join(home, "bin"), XDG_CACHE_HOME: path.join(home, "cache"), ...settings };
    const outcome = await run(process.execPath, ["--input-type=module", "-e", script], { cwd: root, env });
    return (outcome.code === 0 ? outcome.stdout : outcome.stderr).replaceAll(`${home}/`, "").trim();
  }
  return {
    evaluate,
    read: (file: string) => readFileSync(path.join(home, file), "utf8"),
    find: (program: string, tools = "wasmTools") => evaluate(`findProgram(["${program}"], await ${tools}())`),
    calls: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
}

const pinned = "cache/wayfront/toolchain-1/bin";
const fetched = "cache/wayfront/emsdk-4.0.9";

// One at a time, because Linux refuses to run a script while a sibling process still has it open to write.
describe("Emscripten", () => {
  test("a new enough one on PATH is used, and nothing is installed", async () => {
    const computer = computerWith({
      emcc: emcc("4.0.10"),
      cmake: cmake("3.25.1"),
      make: "",
      micromamba: conda,
    });
    expect(await computer.find("emcc")).toBe("bin/emcc");
    expect(computer.calls().join()).not.toContain("micromamba");
  });

  test("it is still used when CMake has to be installed", async () => {
    const computer = computerWith({ emcc: emcc("4.0.9"), mamba: conda });
    expect(await computer.find("emcc")).toBe("bin/emcc");
    expect(await computer.find("cmake")).toBe(`${pinned}/cmake`);
  });

  test.each(["micromamba", "mamba", "conda"])(
    "%s replaces an old one, from conda-forge, once",
    async (name) => {
      const computer = computerWith({ emcc: emcc("3.1.6"), cmake: cmake("4.0.0"), [name]: conda });
      expect(await Promise.all([computer.find("emcc"), computer.find("emcc")])).toEqual([
        `${pinned}/emcc`,
        `${pinned}/emcc`,
      ]);
      expect(computer.calls().filter((call) => call.startsWith(name))).toEqual([
        expect.stringMatching(/ create .*--override-channels --channel conda-forge emscripten=4.0.9/),
        expect.stringMatching(/ install .*--override-channels --channel conda-forge --no-deps binaryen=121/),
      ]);
    },
  );

  test("with only git and Python, emsdk and CMake are fetched into the cache, once", async () => {
    const computer = computerWith({ git: gitWithEmsdk("4.0.9"), python3: python });
    expect(await computer.find("emcc")).toBe(`${fetched}/upstream/emscripten/emcc`);
    expect(await computer.find("cmake")).toBe("cache/wayfront/cmake-4/cmake/data/bin/cmake");
    expect(await computer.find("ninja")).toBe("cache/wayfront/cmake-4/bin/ninja");
    expect(computer.read(`${fetched}/calls`)).toBe("install 4.0.9\nactivate 4.0.9\n");
    expect(computer.calls().filter((call) => / (clone|pip) /.test(call))).toHaveLength(2);
  });

  test("emsdk is next when conda fails, beside the user's CMake", async () => {
    const own = { cmake: cmake("3.30.0"), make: "", conda: "exit 1" };
    const computer = computerWith({ ...own, git: gitWithEmsdk("4.0.9"), python3: python });
    expect(await computer.find("emcc")).toBe(`${fetched}/upstream/emscripten/emcc`);
    expect(await computer.find("cmake")).toBe("bin/cmake");
  });

  test("a step that fails is named", async () => {
    const noPip = computerWith({ python3: '[ "$1" = --version ] && echo "Python 3.11.2"' });
    expect(await noPip.find("emcc")).toMatch(/- CMake 3.25 or later, with Ninja or Make \(or pip/);
    const noEmsdk = computerWith({ git: gitWithEmsdk("1.0.0"), python3: python });
    expect(await noEmsdk.find("emcc")).toMatch(/git failed.*- Emscripten 4.0.9/s);
  });
});

test.each([
  ["wasmTools", /micromamba.*Python 3.8 or later/s],
  ["nativeTools", /micromamba.*Clang 19.*Catch2 3/s],
  ["lintTools", /micromamba.*clang-format 21/s],
])("with no way to install them, %s says what is needed", async (tools, message) => {
  expect(await computerWith({}).find("cmake", tools)).toMatch(message);
});

test("the browser is the one that is set, or else the one on PATH", async () => {
  const programs = { "google-chrome": "", special: "" };
  const find = (WAYFRONT_BROWSER?: string) =>
    computerWith(programs, { WAYFRONT_BROWSER }).evaluate("findBrowser()");
  expect(await find()).toBe("bin/google-chrome");
  expect(await find("special")).toBe("bin/special");
  expect(await find("absent")).toMatch(/WAYFRONT_BROWSER is "absent"/);
});
