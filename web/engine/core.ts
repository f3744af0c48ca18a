// Starts the wasm, once for all its users.
import createCore, { type MainModule } from "#core";
import { wasmBytes } from "./wasm-bytes.ts";

export type Core = MainModule;

let shared: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  shared ??= start();
  return shared;
}

async function start(): Promise<Core> {
  let bytes: BufferSource;
  try {
    // The page unpacks them with another wasm, so a refusal may come here already.
    bytes = await wasmBytes();
    // Emscripten's loader never rejects, so a refusal has to be found out before it runs.
    await WebAssembly.compile(bytes);
  } catch (cause) {
    const error = new Error(
      "Wayfront needs WebAssembly, which is forbidden or unavailable here. " +
        "A page's content security policy must have 'wasm-unsafe-eval' in script-src.",
      { cause },
    );
    throw Object.assign(error, { code: "no-webassembly" });
  }
  return createCore({ wasm: bytes });
}
