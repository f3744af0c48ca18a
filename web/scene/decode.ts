import { binaryKind } from "./binary.ts";
import { inputError } from "./input-error.ts";
import { limits } from "./limits.ts";
import type { FileContent } from "./reading.ts";

export function isFileContent(value: unknown): value is FileContent {
  return typeof value === "string" || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
}

/** Call it before a file is loaded, wherever its size is known. */
export function checkFileSize(bytes: number): void {
  if (bytes > limits.fileBytes) throw inputError("file-too-large", { bytes, limit: limits.fileBytes });
}

export function bytesOf(content: FileContent): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  return ArrayBuffer.isView(content)
    ? new Uint8Array(content.buffer, content.byteOffset, content.byteLength)
    : new Uint8Array(content);
}

function decode(bytes: Uint8Array): string {
  const kind = binaryKind(bytes);
  if (kind) throw inputError("not-text", { kind });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw inputError("not-utf8");
  }
}

/** A file's text with no byte-order mark, and with `\n` for every line end. */
export function textOf(content: FileContent): string {
  checkFileSize(typeof content === "string" ? content.length : content.byteLength);
  const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decode(bytesOf(content));
  // UTF-16 is valid UTF-8 that is full of NULs, and U+FFFD shows that the caller's own decoding failed.
  if (text.includes("\0") || (typeof content === "string" && text.includes("\ufffd")))
    throw inputError("not-utf8");
  const lines = text.replace(/\r\n?/g, "\n");
  // Text pasted from Markdown or a chat may still have its code fence.
  return /^\s*```/.test(lines) ? lines.replace(/^```\w* *$/gm, "") : lines;
}
