import { Cancelled } from "../../jobs/job.ts";
import { InputError } from "../../scene/input-error.ts";

/** Words for a user about anything thrown. */
export function problemText(error: unknown): string {
  if (error instanceof InputError || error instanceof Cancelled) return error.message;
  const message = error instanceof Error ? error.message : String(error);
  if (/WebAssembly, which is/.test(message)) return message;
  if (/out of memory|allocation failed|could not allocate/i.test(message)) {
    return "There is not enough memory for this. Close other tabs, or try a smaller map or fewer searches.";
  }
  return `Something went wrong: ${message}`;
}
