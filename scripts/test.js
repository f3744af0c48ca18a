// npm test [-- SUITE...]
import { installBrowser } from "./lib/browser.js";
import { buildPreset, jobs } from "./lib/cmake.js";
import { buildProduct } from "./lib/product.js";
import { chosenFrom, main, run, runAll, runPackage } from "./lib/run.js";

const output = "result";

await main(async () => {
  const chosen = chosenFrom(["core", "api", "browser", "package"], "suite");
  if (chosen.some((name) => name !== "core")) await buildProduct();
  if (chosen.includes("browser") || chosen.includes("package")) await installBrowser();
  // The API tests hold the wasm against the native tools.
  const env = chosen.includes("core") || chosen.includes("api") ? await buildPreset("sanitize") : undefined;

  await runAll(chosen, "Testing", {
    core: () =>
      run("ctest", ["--preset", "sanitize", "--parallel", jobs, "--no-tests=error"], { env, output }),
    api: () => runPackage("vitest", ["run", "tests/api/", "tests/frozen/"], { output }),
    browser: () => runPackage("playwright", ["test"], { output }),
    package: () => runPackage("vitest", ["run", "tests/package/"], { output }),
  });
});
