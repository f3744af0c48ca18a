// Where an element's scene comes from.
import type { Source } from "../../engine/read.ts";
import { firstExample } from "../../examples/index.ts";
import { checkFileSize } from "../../scene/decode.ts";
import { inputError } from "../../scene/input-error.ts";
import { isLink } from "../../scene/link.ts";
import type { ReadOptions } from "../../scene/reading.ts";
import { lastWork } from "../opening/saved-work.ts";
import { entryMark, markEntry } from "../share/history-entry.ts";

export interface Found {
  source: Source;
  options?: ReadOptions;
}

async function fetched(src: string): Promise<Found> {
  const unreachable = (): never => {
    throw inputError(location.protocol === "file:" ? "fetch-from-disk" : "fetch-unanswered", { src });
  };
  const response = await fetch(src).catch(unreachable);
  if (!response.ok) throw inputError("fetch-refused", { src, status: response.status });
  checkFileSize(Number(response.headers.get("content-length")));
  const name = src
    .replace(/[?#].*/, "")
    .split("/")
    .at(-1);
  return { source: await response.arrayBuffer().catch(unreachable), options: name ? { name } : {} };
}

/** Takes off the indentation that the lines have from the host's HTML. */
function dedented(text: string): string {
  const lines = text.split("\n");
  const indent = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    text.length,
  );
  return lines.map((line) => line.slice(indent)).join("\n");
}

/** A script in the head defines the element before the parser has reached its content. */
async function contentOf(element: Element): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed, { once: true }));
  }
  return dedented(element.textContent ?? "");
}

/** The tab's last work on the full page, or else the first example. */
export async function fallbackOf(page: boolean): Promise<Found> {
  const work = page && (await lastWork());
  if (work || (page && isLink(location.hash))) markEntry();
  return { source: work || firstExample };
}

/** The first of: the page's own link, `src`, the element's content and the fallback. */
export async function sourceOf(element: Element, page: boolean): Promise<Found> {
  const newerThanAddress = page && entryMark() !== undefined && (await lastWork());
  if (newerThanAddress) return { source: newerThanAddress };
  if (page && isLink(location.hash)) return { source: location.href };
  const src = element.getAttribute("src")?.trim();
  if (src) return isLink(src) ? { source: src } : fetched(src);
  const content = await contentOf(element);
  return content.trim() ? { source: content } : fallbackOf(page);
}
