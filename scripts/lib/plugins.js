// The project's Vite plugins.
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "./run.js";

/**
 * Provides the module "virtual:core-wasm", which is the wasm in base64. It is not compressed: a server's gzip
 * does that, and unpacking it in JavaScript would delay every start.
 * @returns {import("vite").Plugin}
 */
export function embedWasm() {
  const name = "virtual:core-wasm";
  return {
    name: "embed-wasm",
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load(id) {
      if (id !== `\0${name}`) return null;
      return `export default "${readFileSync(path.join(root, "build/wasm/core.wasm"), "base64")}";`;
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
