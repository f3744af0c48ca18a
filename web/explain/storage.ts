// Which entries of a graph's stores a step reads.
import type { NodeIndex, Timeline } from "../engine/contract.ts";
import { formatCount, formatNumber } from "./format.ts";
import { examined } from "./line.ts";

export interface EntriesInUse {
  /** The node whose edges are read. */
  node: NodeIndex;
  /** They are the edges into it. */
  backward: boolean;
  /** The other ends of the edges read so far. */
  neighbours: Int32Array;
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
  return { node: taken.node, backward: taken.backward, neighbours };
}

/** "860 bytes", "3.2 kB", "8 TB". */
export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  if (power === 0) return `${formatCount(bytes)} bytes`;
  return `${formatNumber(bytes / 1000 ** power, 1)} ${"kMGT"[power - 1]}B`;
}
