// What an entry of the browser's history knows beyond its address: which map it shows, and how that looked.
import * as v from "valibot";
import { type LinkView, linkViewSchema } from "../../scene/link-view.ts";

const stateSchema = v.object({
  /** Tells this entry from the others. */
  mark: v.string(),
  /** The id of its map. */
  map: v.string(),
  /** When the scene in the address was made. 0 if the address has no link to this map. */
  linkedAt: v.number(),
  /** The page's first map, unchanged, which can be had again from where it came. */
  isFirst: v.optional(v.boolean()),
});
export type EntryState = v.InferOutput<typeof stateSchema>;

export function entryState(): EntryState | undefined {
  const state: unknown = history.state?.wayfront;
  return v.is(stateSchema, state) ? state : undefined;
}

/** A browser may refuse, and the page works on. */
export function writeEntry(how: "pushState" | "replaceState", state: EntryState, address?: string): void {
  try {
    history[how]({ wayfront: state }, "", address);
  } catch {}
}

const spareKey = "wayfront:entry";

/** Chrome drops an entry's state if its address changes just as a reload begins, so a page leaves a spare. */
export function leaveSpare(state: EntryState): void {
  try {
    // Which of the two addresses the reload will have is not known.
    sessionStorage.setItem(spareKey, JSON.stringify({ ...state, linkedAt: 0 }));
  } catch {}
}

export function takeSpare(): void {
  try {
    const spare = sessionStorage.getItem(spareKey);
    sessionStorage.removeItem(spareKey);
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (spare && arrival?.type === "reload" && !entryState()) writeEntry("replaceState", JSON.parse(spare));
  } catch {}
}

// An entry cannot be written once it has been left, and browsers ration writes, so its view is kept beside it.
const viewKey = (mark: string): string => `wayfront:view:${mark}`;

export function keepView(mark: string, view: LinkView): void {
  try {
    sessionStorage.setItem(viewKey(mark), JSON.stringify(view));
  } catch {}
}

export function keptView(mark: string): LinkView | undefined {
  try {
    return v.parse(linkViewSchema, JSON.parse(sessionStorage.getItem(viewKey(mark)) ?? ""));
  } catch {
    return undefined;
  }
}
