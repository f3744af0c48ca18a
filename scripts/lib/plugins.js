// The project's Vite plugins.
import { readFileSync } from "node:fs";
import path from "node:path";
import minifyLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { minify } from "@swc/core";
import { root } from "./run.js";

/**
 * Provides the modules "virtual:core-wasm", "virtual:core-wasm-xz" and "virtual:grid-wasm", each with a file in base64.
 * @returns {import("vite").Plugin}
 */
export function embedWasm() {
  /** @type {Record<string, string>} */
  const files = {
    "virtual:core-wasm": "core.wasm",
    "virtual:core-wasm-xz": "core.wasm.xz",
    "virtual:grid-wasm": "grid.wasm",
  };
  return {
    name: "embed-wasm",
    resolveId: (id) => (Object.hasOwn(files, id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0") || !Object.hasOwn(files, id.slice(1))) return null;
      const wasm = readFileSync(path.join(root, "build/wasm", files[id.slice(1)]));
      return `export const base64 = "${wasm.toString("base64")}";`;
    },
  };
}

/**
 * Minifies Lit's style sheets. Markup, and sheets with values in them, are not safe to, and ship as written.
 * @returns {import("vite").Plugin}
 */
export function minifyStyles() {
  // The oldest browsers that the manual names, as Lightning CSS writes versions.
  const targets = { safari: (16 << 16) | (4 << 8), chrome: 111 << 16, firefox: 115 << 16 };
  // @ts-expect-error Its types are Rollup's, whose hooks Vite runs.
  return minifyLiterals({
    filter: (id) => /\/web\/(ui|canvas|kinds)\/.*\.ts$/.test(id),
    failOnError: true,
    options: {
      shouldMinify: () => false,
      shouldMinifyCSS: ({ tag, parts }) => tag === "css" && parts.length === 1,
      minifyOptions: { minifyCSS: { targets } },
    },
  });
}

/**
 * After Vite's own minifier, SWC's takes 4 KB more off the gzipped script.
 * @returns {import("vite").Plugin}
 */
export function minifyAgain() {
  return {
    name: "minify-again",
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk") continue;
        /** @type {import("@swc/core").JsMinifyOptions} */
        const options = { ecma: 2022, compress: { passes: 3 }, mangle: true, format: { comments: "some" } };
        file.code = (await minify(file.code, options)).code;
      }
    },
  };
}

/**
 * Escapes all that is not ASCII, so that the script reads the same in a host page of any encoding.
 * @returns {import("vite").Plugin}
 */
export function asciiOnly() {
  /** @param {string} unit */
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    name: "ascii-only",
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
      }
    },
  };
}
