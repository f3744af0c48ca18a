// The layers under a link: deflate, base64url and a checksum.
import { atOnce, type Pace } from "../jobs/work.ts";
import { limits } from "./limits.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** A browser inflates each piece that it is given in one go, to as much as a thousand times its size. */
const pieceBytes = 4096;

/** `undefined` as soon as the output passes `limits.linkBytes`. */
async function piped(bytes: Bytes, through: CompressionStream, pace: Pace): Promise<Bytes | undefined> {
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, at + pieceBytes));
      at += pieceBytes;
    },
  });
  const reader = pieces.pipeThrough(through).getReader();
  const output: Bytes[] = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > limits.linkBytes) {
      await reader.cancel();
      return undefined;
    }
    output.push(piece.value);
    await pace.rest(Math.min(1, at / bytes.length));
  }
  const joined = new Uint8Array(size);
  output.reduce((offset, piece) => {
    joined.set(piece, offset);
    return offset + piece.length;
  }, 0);
  return joined;
}

/** `undefined` if the bytes are more than a link may hold. */
export async function pack(bytes: Bytes, pace = atOnce): Promise<string | undefined> {
  const deflated =
    bytes.length > limits.linkBytes
      ? undefined
      : await piped(bytes, new CompressionStream("deflate-raw"), pace);
  if (!deflated) return undefined;
  let binary = "";
  for (let at = 0; at < deflated.length; at += pieceBytes) {
    binary += String.fromCharCode(...deflated.subarray(at, at + pieceBytes));
    await pace.rest();
  }
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `undefined` if the text unpacks to more than a link may hold. Throws if it is not packed bytes. */
export function unpack(text: string, pace = atOnce): Promise<Bytes | undefined> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return piped(bytes, new DecompressionStream("deflate-raw"), pace);
}

/** CRC-32 of ASCII text, as eight hexadecimal digits. It shows any one changed character. */
export function checksum(text: string): string {
  let remainder = -1;
  for (let at = 0; at < text.length; at++) {
    remainder ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (0xedb88320 & -(remainder & 1));
  }
  return (~remainder >>> 0).toString(16).padStart(8, "0");
}
