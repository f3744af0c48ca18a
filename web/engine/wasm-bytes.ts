// The wasm, as the page and the library hold it. The command has web/cli/wasm-bytes.ts in place of this file.
import { base64, isGzipped } from "virtual:core-wasm";
import { bytesOf } from "./base64.ts";

export async function wasmBytes(): Promise<BufferSource> {
  const held = bytesOf(base64);
  return isGzipped ? gunzipped(held) : held;
}

function gunzipped(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
