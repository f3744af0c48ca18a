import type { Pasted } from "../../scene/link-view.ts";
import type { Scenario } from "../../scene/scenarios.ts";
import type { Scene } from "../../scene/types.ts";

/** What stays the same while a map is edited, undone, reloaded and opened again. */
export interface MapIdentity {
  id: string;
  /** The user typed, pasted, generated, edited or brought it. Any other was only looked at. */
  isOwn: boolean;
  fileName?: string;
  /** The saved version that the next save replaces. */
  version?: string;
  /** When it last changed, as `Date.now` counts. */
  changedAt: number;
  scenarios: readonly Scenario[] | null;
  /** What was last pasted about it, to be checked. It is not saved with the map. */
  work?: Pasted;
}

/** How a map comes to be on show. */
export interface Arrival {
  identity: MapIdentity;
  /** By Back or Forward, which Undo does not take back. */
  isReturn?: boolean;
}

export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export function newIdentity(known: Partial<MapIdentity> = {}): MapIdentity {
  return { id: newId(), isOwn: false, changedAt: Date.now(), scenarios: null, ...known };
}

export function ownMap(fileName?: string): Arrival {
  return { identity: newIdentity({ isOwn: true, fileName }) };
}

/** What a map is called, if it is called anything. */
export function nameOf(
  { title }: Pick<Scene, "title">,
  { fileName }: { fileName?: string },
): string | undefined {
  return title || fileName;
}
