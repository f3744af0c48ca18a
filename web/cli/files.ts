// The files that the command reads.
import { createReadStream, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { checkFileSize } from "../scene/decode.ts";
import { causeOf } from "../scene/input-error.ts";
import { inputError } from "./errors.ts";

/** The built page, as seen from lib/command/. */
export const distFolder = path.join(fileURLToPath(import.meta.url), "../../../dist");

/** What messages call a file. */
export function nameOf(file: string): string {
  return file === "-" ? "standard input" : path.basename(file);
}

/** A file's bytes, or those of standard input for "-". */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    const found = file === "-" ? undefined : statSync(file);
    if (found?.isFile() && found.size > 0) {
      checkFileSize(found.size);
      return readFileSync(file);
    }
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size until it has been read.
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      checkFileSize(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const shown = file === "-" ? nameOf(file) : file.slice(0, 200);
    if (code === "EISDIR") throw inputError("is-a-folder", { file: shown });
    const reason = getSystemErrorMap().get(errno)?.[1];
    throw inputError("cannot-read", { file: shown, cause: reason ? `${reason}.` : causeOf(error) });
  }
}
