// The wasm, as the library holds it. The page and the command each have a wasm-bytes.ts in place of this file.
import { base64 } from "virtual:core-wasm";
import { bytesOf } from "./base64.ts";

export async function wasmBytes(): Promise<BufferSource> {
  return bytesOf(base64);
}
