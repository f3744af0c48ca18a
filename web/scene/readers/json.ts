import type { Work } from "../../jobs/work.ts";
import { inputErrorAt } from "../input-error.ts";
import { checkingScene } from "../schema.ts";
import { lineCounter, type Parsed } from "./parsed.ts";

/** Browsers give the fault's line, its offset, or the text around it. */
function lineOfFault(text: string, message: string): number | undefined {
  const line = /\bline (\d+)/.exec(message)?.[1];
  if (line) return Number(line);
  const before = /, \.\.\."(.{10})(.*)"(\.\.\.)? is not/s.exec(message);
  const offset = before ? text.indexOf(before[1] + before[2]) + 10 : /position (\d+)/.exec(message)?.[1];
  return offset === undefined ? undefined : lineCounter(text)(Number(offset));
}

export function* readJson(text: string): Work<Parsed> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = lineOfFault(text, message);
    throw inputErrorAt(line ? { line } : {}, "not-json", { reason: message });
  }
  return { scene: yield* checkingScene(value), warnings: [] };
}
