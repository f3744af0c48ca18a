// Starts the wasm, once for all its users.
import { base64, isGzipped } from "virtual:core-wasm";
import createCore, { type MainModule } from "#core";

export type Core = MainModule;

let shared: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  shared ??= start();
  return shared;
}

async function start(): Promise<Core> {
  const held = bytesOf(atob(base64));
  const bytes = isGzipped ? await gunzipped(held) : held;
  try {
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

/** `Uint8Array.from` would take ten times as long, which shows at every start. */
function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

function gunzipped(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
