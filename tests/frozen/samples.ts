// Each folder here is named after a release, and holds what that release made. Its files never change,
// except to correct a result that was wrong.
import { readFileSync } from "node:fs";

/** The samples of one kind, one to a line. */
export function samples(kind: string, release = "3588919") {
  const text = readFileSync(new URL(`${release}/${kind}.jsonl`, import.meta.url), "utf8");
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}
