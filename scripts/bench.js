// npm run bench [-- NAME...]
import path from "node:path";
import { installBrowser } from "./lib/browser.js";
import { buildPreset } from "./lib/cmake.js";
import { buildProduct, bundler } from "./lib/product.js";
import { chosenFrom, main, run, runAll } from "./lib/run.js";
import { filesIn } from "./lib/stamps.js";

const ending = ".bench.ts";
const names = filesIn("tests/bench")
  .filter((file) => file.endsWith(ending))
  .map((file) => path.basename(file, ending));

/** @param {string} name */
async function measure(name) {
  const { bundleBenchmark } = await bundler();
  return run(process.execPath, ["--expose-gc", await bundleBenchmark(name)], { output: "result" });
}

await main(async () => {
  const chosen = chosenFrom(names, "benchmark");
  await buildProduct();
  if (chosen.includes("speed")) await buildPreset("release");
  await installBrowser();
  await runAll(chosen, "Measuring", Object.fromEntries(names.map((name) => [name, () => measure(name)])));
});
