// Between the places that users name and the core's node indices.
import type { InputError } from "../scene/input-error.ts";
import type { Place } from "../scene/types.ts";
import type { NodeIndex } from "./contract.ts";

export interface Places {
  /** It grows where states are made on demand. */
  readonly nodeCount: number;
  placeOf(node: NodeIndex): Place;
  /** -1 where the map has no such place. */
  nodeOf(place: Place): NodeIndex;
  /** Why `nodeOf` gave -1 for the start or a goal. */
  whyMissing(end: string, found: Place): InputError;
  /** Where states are made on demand: frees those from this number on, which nothing may still hold. */
  forgetFrom?(first: NodeIndex): void;
}

export function requireNode(places: Places, place: Place, role: string): NodeIndex {
  const node = places.nodeOf(place);
  if (node < 0) throw places.whyMissing(role, place);
  return node;
}
