// npm test [-- SUITE...]
import { installBrowser } from "./lib/browser.js";
import { buildPreset, jobs } from "./lib/cmake.js";
import { buildProduct } from "./lib/product.js";
import { chosenFrom, main, run, runAll, runPackage } from "./lib/run.js";

/** The slowest comes first, and the others take turns beside it. */
const usual = ["browser", "package", "api", "core"];

await main(async () => {
  const chosen = chosenFrom(["long", ...usual], "suite", { usual });
  const has = (/** @type {string[]} */ ...names) => names.some((name) => chosen.includes(name));
  if (has("long", "browser", "package", "api")) await buildProduct();
  if (has("long", "browser", "package")) await installBrowser();
  // The API tests hold the wasm against the native tools. Without those, the other tests still run.
  const native = has("core", "api") ? buildPreset("sanitize") : undefined;
  await native?.catch((error) => console.error(error.message));

  await runAll(
    chosen,
    "Testing",
    {
      long: (output) =>
        runPackage("playwright", ["test", "monkey", "--output", "build/long-results"], {
          env: { ...process.env, WAYFRONT_ACTIONS: "2000" },
          output,
        }),
      browser: (output) => runPackage("playwright", ["test"], { output }),
      package: (output) => runPackage("vitest", ["run", "tests/package/"], { output }),
      api: (output) => runPackage("vitest", ["run", "tests/api/", "tests/frozen/"], { output }),
      core: async (output) =>
        run("ctest", ["--preset", "sanitize", "--parallel", jobs, "--no-tests=error"], {
          env: await native,
          output,
        }),
    },
    Number(jobs),
  );
});
