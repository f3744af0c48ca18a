// The wasm, as the page and the library hold it. The command has web/cli/wasm-bytes.ts in place of this file.
import { base64, isGzipped } from "virtual:core-wasm";

export async function wasmBytes(): Promise<BufferSource> {
  const held = bytesOf(atob(base64));
  return isGzipped ? gunzipped(held) : held;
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
