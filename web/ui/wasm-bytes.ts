// The wasm, as the page holds it. With gzip in place of xz, the script would be 25 KB larger, and over its budget.
import { base64 } from "virtual:core-wasm-xz";
import { XzReadableStream } from "xz-decompress";
import { bytesOf } from "../engine/base64.ts";

export function wasmBytes(): Promise<BufferSource> {
  const packed = new Response(bytesOf(base64)).body as ReadableStream<Uint8Array>;
  return new Response(new XzReadableStream(packed)).arrayBuffer();
}
