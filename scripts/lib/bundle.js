// Bundles the page into dist/, and the library and the command into lib/.
import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { buildManual, manualFolder } from "../manual/build.js";
import { licenceNotices } from "./notices.js";
import { asciiOnly, embedWasm, minifyAgain, minifyStyles } from "./plugins.js";
import { root, runPackage, step } from "./run.js";
import { filesIn, fingerprint, unlessCurrent } from "./stamps.js";

/** @type {import("vite").InlineConfig} */
const shared = { root, configFile: false, logLevel: "warn" };
const target = "es2022";
/** The oldest browsers that the manual names. */
const pageTarget = ["safari16.4", "chrome111", "firefox115"];
/** Otherwise the YAML parser brings all its schemas along, and builds them at every start. */
const treeshake = {
  propertyReadSideEffects: /** @type {const} */ (false),
  manualPureFunctions: [
    "Schema",
    "YAML11_SCHEMA",
    "defineScalarTag",
    "defineSequenceTag",
    "defineMappingTag",
  ],
};
const sources = [
  "web",
  "scripts",
  "LICENSE",
  "package.json",
  "package-lock.json",
  "build/wasm/generated",
  "build/wasm/core.js",
  "build/wasm/core.wasm",
  "build/wasm/grid.wasm",
];

/**
 * @param {string} title
 * @param {string} folder
 * @param {() => Promise<unknown>} work
 */
function bundle(title, folder, work) {
  const made = fingerprint(filesIn(...sources));
  // The manual has a stamp of its own, so that editing it bundles nothing.
  const results = () => filesIn(folder).filter((file) => !file.startsWith(`${manualFolder}/`));
  const describe = () => fingerprint(results(), made);
  return unlessCurrent(`build/${folder}.stamp`, describe, () => step(title, work));
}

/** The demo of the grid for games has a script of its own, so that the page's holds none of it. */
function buildDemo() {
  return build({
    ...shared,
    plugins: [embedWasm()],
    build: {
      target: pageTarget,
      emptyOutDir: false,
      lib: { entry: "web/grid/demo/main.ts", formats: ["iife"], name: "Flow", fileName: () => "flow.js" },
    },
  });
}

export async function bundlePage() {
  await bundle("Bundling the page", "dist", () =>
    build({
      ...shared,
      publicDir: "web/pages",
      plugins: [embedWasm(), minifyStyles(), minifyAgain(), asciiOnly(), licenceNotices()],
      resolve: { alias: { "./wasm-bytes.ts": path.join(root, "web/ui/wasm-bytes.ts") } },
      build: {
        target: pageTarget,
        lib: { entry: "web/ui/index.ts", formats: ["iife"], name: "Wayfront", fileName: () => "wayfront.js" },
        rolldownOptions: {
          treeshake,
          // Through this name the script reads its own text, to put it in an offline page.
          output: {
            postBanner:
              "(function wayfrontScript() {\n/*! Wayfront. MIT licence. See licences.txt for all notices. */",
            postFooter: "})();",
          },
        },
      },
    }).then(buildDemo),
  );
  const gzipped = gzipSync(readFileSync(path.join(root, "dist/wayfront.js"))).length;
  console.error(`    dist/wayfront.js: ${(gzipped / 1000).toFixed(1)} KB gzipped`);
  await buildManual();
}

/** The command has a build of its own, made to start quickly. Node loads CommonJS sooner than modules. */
async function buildCommand() {
  const folder = "lib/command";
  // It takes along what it imports. Left alone, the bundler makes many small files, which load more slowly.
  const solving = { name: "solve", test: /\/web\/cli\/(solve|arguments|help)\.ts$/ };
  await build({
    ...shared,
    plugins: [asciiOnly(), licenceNotices()],
    resolve: { alias: { "./wasm-bytes.ts": path.join(root, "web/cli/wasm-bytes.ts") } },
    ssr: { noExternal: true },
    build: {
      target,
      ssr: "web/cli/main.ts",
      ssrEmitAssets: true,
      outDir: folder,
      minify: true,
      rolldownOptions: {
        treeshake,
        output: {
          format: "cjs",
          entryFileNames: "[name].cjs",
          chunkFileNames: "[name].cjs",
          codeSplitting: { groups: [solving] },
        },
      },
    },
  });
  copyFileSync(path.join(root, "build/wasm/core.wasm"), path.join(root, folder, "core.wasm"));
  copyFileSync(path.join(root, "web/cli/cli.js"), path.join(root, "lib/cli.js"));
}

export async function bundleLibrary() {
  await bundle("Bundling the library and the command", "lib", async () => {
    await build({
      ...shared,
      plugins: [embedWasm(), licenceNotices()],
      build: {
        target,
        outDir: "lib",
        minify: false,
        lib: { entry: { index: "web/engine/index.ts", grid: "web/grid/index.ts" }, formats: ["es"] },
        // The two entries share a file, so that they have one InputError.
        rolldownOptions: { output: { chunkFileNames: "shared/[name].js" } },
      },
    });
    await buildCommand();
    await runPackage("tsc", ["--project", "scripts/tsconfig.types.json"]);
  });
}

/**
 * Node 20 cannot run TypeScript, so a benchmark is bundled first. Packages stay outside the bundle.
 * @param {string} name
 * @returns {Promise<string>} The file to run.
 */
export async function bundleBenchmark(name) {
  await build({
    ...shared,
    plugins: [embedWasm()],
    build: {
      target,
      ssr: `tests/bench/${name}.bench.ts`,
      // As deep as tests/bench, so that paths from import.meta.url to the project's folder still hold.
      outDir: "build/bench",
      emptyOutDir: false,
      rolldownOptions: { external: ["wayfront", "wayfront/grid"] },
    },
  });
  return `build/bench/${name}.bench.js`;
}
