// The command's build has this in place of web/engine/wasm-bytes.ts. A plain file is quicker than base64.
import { readFileSync } from "node:fs";

export async function wasmBytes(): Promise<BufferSource> {
  return readFileSync(new URL("core.wasm", import.meta.url));
}
