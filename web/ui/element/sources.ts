// Where an element's scene comes from.

import type { Source } from "../../engine/read.ts";
import { firstExample } from "../../examples/index.ts";
import { Cancelled, type Job } from "../../jobs/job.ts";
import { checkFileSize } from "../../scene/decode.ts";
import { inputError } from "../../scene/input-error.ts";
import { isLink } from "../../scene/link.ts";
import type { ReadOptions } from "../../scene/reading.ts";
import { lastWork, readWork, type WorkEntry } from "../opening/saved-work.ts";
import { isUnfinished, keyOfLink } from "../opening/unfinished.ts";
import { entryMark, markEntry } from "../share/history-entry.ts";

export interface Found {
  source: Source;
  options?: ReadOptions;
  /** The saved map that was passed over, because it never finished opening. */
  passedOver?: WorkEntry;
}

/** One opening of a scene. `begin` notes a scene that could open by itself on a later visit. */
export interface Opening {
  job: Job;
  begin(key: string): void;
  /** The user wants the scene, even if it never finished opening. */
  isAskedFor?: boolean;
}

async function fetched(src: string, signal: AbortSignal): Promise<Found> {
  const unreachable = (): never => {
    signal.throwIfAborted();
    throw inputError(location.protocol === "file:" ? "fetch-from-disk" : "fetch-unanswered", { src });
  };
  const response = await fetch(src, { signal }).catch(unreachable);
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

/** The tab's last work, if there is any that can be read. */
async function savedSource({ job, begin, isAskedFor }: Opening): Promise<Found | undefined> {
  const entry = await lastWork();
  if (!entry) return undefined;
  if (!isAskedFor && isUnfinished(entry.id)) return { source: firstExample, passedOver: entry };
  begin(entry.id);
  try {
    return { source: await readWork(entry.id, job) };
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    return undefined;
  }
}

/** The tab's last work on the full page, or else the first example. */
export async function fallbackOf(page: boolean, opening: Opening): Promise<Found> {
  const work = page && (await savedSource(opening));
  if ((work && !work.passedOver) || (page && isLink(location.hash))) markEntry();
  return work || { source: firstExample };
}

/** The link in the page's address. A frame's link is its host's affair, and is never noted. */
export function ownLink({ begin }: Opening): Found {
  if (parent === window) begin(keyOfLink(location.hash));
  return { source: location.href };
}

/** The first of: the page's own link, `src`, the element's content and the fallback. */
export async function sourceOf(element: Element, page: boolean, opening: Opening): Promise<Found> {
  const newerThanAddress = page && entryMark() !== undefined && (await savedSource(opening));
  if (newerThanAddress) return newerThanAddress;
  if (page && isLink(location.hash)) {
    if (parent === window && !opening.isAskedFor && isUnfinished(keyOfLink(location.hash)))
      throw new Cancelled("This link did not finish opening last time, so it was not opened now.");
    return ownLink(opening);
  }
  const src = element.getAttribute("src")?.trim();
  if (src) return isLink(src) ? { source: src } : fetched(src, opening.job.signal);
  const content = await contentOf(element);
  return content.trim() ? { source: content } : fallbackOf(page, opening);
}
