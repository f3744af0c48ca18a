import { type CellFormat, statementOf } from "../../errors/message.ts";
import { Cancelled } from "../../jobs/job.ts";
import { errorData, InputError } from "../../scene/input-error.ts";

/** A browser that runs out of memory gives no code, only words. */
const browserOutOfMemory = /out of memory|allocation failed|could not allocate/i;

/** Words for a user about anything thrown. */
export function problemText(error: unknown, formatCell?: CellFormat): string {
  if (error instanceof InputError) return statementOf(errorData(error), formatCell);
  const { code, message }: { code?: unknown; message: string } =
    error instanceof Error ? error : { message: String(error) };
  if (error instanceof Cancelled || code === "no-webassembly") return message;
  if (code === "out-of-memory" || browserOutOfMemory.test(message)) {
    return "There is not enough memory for this. Close other tabs, or try a smaller map or fewer searches.";
  }
  return `Something went wrong: ${message}`;
}
