// npm run lint [-- CHECK... FILE...]
import path from "node:path";
import { buildPreset, jobs } from "./lib/cmake.js";
import { installPackages } from "./lib/packages.js";
import { chosenFrom, Failure, main, root, run, runAll, runPackage } from "./lib/run.js";
import { filesIn } from "./lib/stamps.js";
import { tidy } from "./lib/tidy.js";
import { lintTools } from "./lib/toolchain.js";

const isCpp = (/** @type {string} */ name) => /\.[ch]pp$/.test(name);
const allCppFiles = filesIn("core", "wasm", "tests").filter(isCpp);

/** @param {string} name As the user typed it, wherever that was. */
function projectFile(name) {
  const file = path.relative(root, path.resolve(process.env.INIT_CWD ?? ".", name));
  if (!allCppFiles.includes(file)) throw new Failure(`${name} is not a C++ file of this project.`);
  return file;
}

await main(async () => {
  const words = process.argv.slice(2);
  const named = words.filter(isCpp).map(projectFile);
  const cppFiles = named.length > 0 ? named : allCppFiles;
  const checks = ["tidy", "types", "biome", "format"];
  const chosen = chosenFrom(checks, "check", {
    given: words.filter((word) => !isCpp(word)),
    usual: named.length > 0 ? ["tidy", "format"] : checks,
  });
  await installPackages();
  // This generates the types of the bindings.
  if (chosen.includes("types")) await buildPreset("wasm");

  await runAll(
    chosen,
    "Checking",
    {
      tidy: () => tidy(allCppFiles, cppFiles),
      types: (output) => runPackage("tsc", [], { output }),
      biome: (output) => runPackage("biome", ["check", "--error-on-warnings"], { output }),
      format: async (output) =>
        run("clang-format", ["--dry-run", "--Werror", ...cppFiles], { env: await lintTools(), output }),
    },
    Number(jobs),
  );
});
