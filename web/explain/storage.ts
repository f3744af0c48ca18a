// Which entries of a graph's stores a step reads.
import type { NodeIndex, Timeline } from "../engine/contract.ts";
import type { Graph } from "../scene/types.ts";
import { formatCount, formatNumber } from "./format.ts";
import { examined } from "./line.ts";
import type { LineStop } from "./narrate.ts";

export interface EntriesInUse {
  /** The node whose edges are read. */
  node: NodeIndex;
  /** They are the edges into it. */
  backward: boolean;
  /** The other ends of the edges read so far. */
  neighbours: Int32Array;
}

/** How many of a step's events have read their entries: an edge is read from the first line that deals with it. */
export function eventsRead(stop: Pick<LineStop, "event" | "eventCount"> | null): number {
  if (!stop) return Number.POSITIVE_INFINITY;
  return stop.event.kind === "take" ? stop.eventCount : stop.event.index + 1;
}

/** `null` where a step reads nothing: at the start, and when it takes the goal. */
export function entriesInUse(
  timeline: Timeline,
  position: number,
  eventCount = Infinity,
): EntriesInUse | null {
  const [taken] = timeline.events(position, { kinds: ["take"], to: eventCount, most: 1 });
  if (!taken) return null;
  const [next] = timeline.events(position, { from: taken.index + 1, most: 1 });
  if (next?.kind === "found" && next.node === taken.node) return null;
  const neighbours = timeline.eventNodes(position, { kinds: [...examined, "prune"], to: eventCount });
  const place = (node: number): number => timeline.placeAt(node);
  return { node: place(taken.node), backward: taken.backward, neighbours: neighbours.map(place) };
}

/**
 * What goes before the count of a list's entries, as in "2E =".
 * Parallel edges share an entry, and an undirected loop has only one.
 */
export function listEntriesFormula({ directed, edges }: Graph, entries: number): string {
  const [formula, most] = directed ? ["E", edges.length] : ["2E", 2 * edges.length];
  return `${formula} ${entries === most ? "=" : ">"}`;
}

/** "860 bytes", "3.2 kB", "8 TB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  if (power === 0) return `${formatCount(bytes)} bytes`;
  return `${formatNumber(bytes / 1000 ** power, 1)} ${"kMGT"[power - 1]}B`;
}
