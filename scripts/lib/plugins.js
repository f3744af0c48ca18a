// The project's Vite plugins.
import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "./run.js";

/**
 * Provides the modules "virtual:core-wasm" and "virtual:grid-wasm", each with its wasm in base64.
 * A server's gzip does badly on base64, so the page's is gzipped first. Node would be slow to unpack that.
 * @returns {import("vite").Plugin}
 */
export function embedWasm({ isGzipped = false } = {}) {
  /** @type {Record<string, string>} */
  const files = { "virtual:core-wasm": "core.wasm", "virtual:grid-wasm": "grid.wasm" };
  return {
    name: "embed-wasm",
    resolveId: (id) => (Object.hasOwn(files, id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0") || !Object.hasOwn(files, id.slice(1))) return null;
      const wasm = readFileSync(path.join(root, "build/wasm", files[id.slice(1)]));
      const base64 = (isGzipped ? gzipSync(wasm, { level: 9 }) : wasm).toString("base64");
      return `export const base64 = "${base64}"; export const isGzipped = ${isGzipped};`;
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
