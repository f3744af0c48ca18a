// Where an element's scene comes from.

import type { Source } from "../../engine/read.ts";
import { trap } from "../../examples/basics.ts";
import { firstExample } from "../../examples/first.ts";
import { Cancelled, type Job } from "../../jobs/job.ts";
import { checkFileSize } from "../../scene/decode.ts";
import { inputError } from "../../scene/input-error.ts";
import { isLink } from "../../scene/link.ts";
import type { LinkView } from "../../scene/link-view.ts";
import type { ReadOptions } from "../../scene/reading.ts";
import { identityOf, lastMap, listMaps, readMap } from "../maps/saved.ts";
import { type Entry, labelOf } from "../maps/store.ts";
import { isUnfinished, keyOfLink } from "../opening/unfinished.ts";
import { type Arrival, newId, newIdentity } from "../session/identity.ts";
import { type EntryState, entryState, keptView, writeEntry } from "../share/history-entry.ts";

export interface Found {
  source: Source;
  options?: ReadOptions;
  arrival?: Arrival;
  /** How the map looked when its entry of the browser's history was left. */
  view?: LinkView;
  /** The page chose it, so it is nobody's question to a class. */
  isUnprompted?: boolean;
  /** Why this is not the map that was expected, and that map if it can still be opened. */
  instead?: { text: string; passedOver?: Entry };
}

/** One opening of a scene. `begin` notes a scene that could open by itself on a later visit. */
export interface Opening {
  job: Job;
  begin(key: string): void;
  /** The user wants the scene, even if it never finished opening. */
  isAskedFor?: boolean;
}

/** An empty embed keeps the map that its host wrote about. */
export function exampleOf(page: boolean): Found {
  return page ? { source: firstExample(), isUnprompted: true } : { source: trap.scene };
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

/** `undefined` if it cannot be read. */
async function savedSource(entry: Entry, { job, begin, isAskedFor }: Opening): Promise<Found | undefined> {
  if (!isAskedFor && isUnfinished(entry.id)) {
    const text = `Your last map, “${labelOf(entry)}”, did not finish opening, so it was not opened now. It is still saved.`;
    return { ...exampleOf(true), instead: { text, passedOver: entry } };
  }
  begin(entry.id);
  try {
    const { scene, scenarios } = await readMap(entry, job);
    return { source: scene, isUnprompted: true, arrival: { identity: identityOf(entry, scenarios) } };
  } catch (error) {
    if (error instanceof Cancelled) throw error;
    return undefined;
  }
}

/** The tab's last work on the full page, or else the first example. */
export async function fallbackOf(page: boolean, opening: Opening): Promise<Found> {
  const entry = page && (await lastMap());
  const found = (entry && (await savedSource(entry, opening))) || exampleOf(page);
  // A link that is still in the address is not this map's.
  if (page && isLink(location.hash)) writeEntry("replaceState", { mark: newId(), map: "", linkedAt: 0 });
  return found;
}

/** The link in the page's address. A frame's link is its host's affair, and is never noted. */
function ownLink({ begin, isAskedFor }: Opening): Found {
  if (parent === window && !isAskedFor && isUnfinished(keyOfLink(location.hash)))
    throw new Cancelled("This link did not finish opening last time, so it was not opened now.");
  if (parent === window) begin(keyOfLink(location.hash));
  return { source: location.href };
}

/** The map of an entry of the browser's history: the newer of its saved version and its link. Never another. */
async function returnTo({ map: id, linkedAt }: EntryState, opening: Opening): Promise<Found | undefined> {
  const entry = (await listMaps()).find((each) => each.id === id);
  const hasLink = linkedAt > 0 && isLink(location.hash);
  const isCurrent =
    entry && (!hasLink || entry.changedAt > linkedAt || (entry.isOwn && entry.changedAt === linkedAt));
  const saved = isCurrent ? await savedSource(entry, opening) : undefined;
  if (saved || !hasLink) return saved;
  const identity = newIdentity({ ...(entry && identityOf(entry, null)), id, changedAt: linkedAt });
  return { ...ownLink(opening), arrival: { identity } };
}

async function givenSource(element: Element, { job }: Opening): Promise<Found | undefined> {
  const src = element.getAttribute("src")?.trim();
  if (src) return isLink(src) ? { source: src } : fetched(src, job.signal);
  const content = await contentOf(element);
  return content.trim() ? { source: content } : undefined;
}

/** The first of: the map that the page had at this address, its own link, `src`, the element's content and the fallback. */
export async function sourceOf(element: Element, page: boolean, opening: Opening): Promise<Found> {
  const state = page ? entryState() : undefined;
  if (!state) {
    if (page && isLink(location.hash)) return ownLink(opening);
    return (await givenSource(element, opening)) ?? fallbackOf(page, opening);
  }
  const found = await returnTo(state, opening);
  if (found?.instead) return found;
  if (!found && !state.isFirst)
    return {
      ...exampleOf(page),
      instead: { text: "The map that was here is no longer saved, so this is an example." },
    };
  const first = found ?? (await givenSource(element, opening)) ?? exampleOf(page);
  const identity = first.arrival?.identity ?? newIdentity({ id: state.map });
  return { ...first, arrival: { identity, isReturn: true }, view: keptView(state.mark) };
}
