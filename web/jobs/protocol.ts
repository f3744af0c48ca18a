// What passes between the page and a worker, which does one task and is then ended.
import type { ErrorData } from "../scene/input-error.ts";
import type { TaskName } from "./tasks.ts";

export interface Order {
  name: TaskName;
  input: object;
}

export type Report =
  | { is: "ready" }
  | { is: "progress"; stage: string; share: number | undefined }
  | { is: "done"; output: object }
  | { is: "refused"; error: ErrorData }
  | { is: "failed"; message: string; code?: unknown };

/** Thrown in a worker to skip the rest of the script, which needs a DOM. */
export const restIsForThePage = "wayfront: the rest of the script is for the page";
