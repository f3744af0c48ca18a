// Between the places that users name and the core's node indices.
import { InputError } from "../scene/input-error.ts";
import type { Place } from "../scene/types.ts";
import { quote } from "../scene/wording.ts";
import type { NodeIndex } from "./contract.ts";

export interface Places {
  readonly nodeCount: number;
  placeOf(node: NodeIndex): Place;
  /** -1 where the map has no such place. */
  nodeOf(place: Place): NodeIndex;
  /** Why `nodeOf` gave -1, as the end of a sentence that starts "The start". */
  whyMissing(place: Place): string;
}

/** As it was given, which may not be as this kind of world names places. */
const describe = (place: Place): string =>
  typeof place === "string" ? quote(place) : `(${place.join(", ")})`;

export function requireNode(places: Places, place: Place, role: string): NodeIndex {
  const node = places.nodeOf(place);
  if (node < 0) throw new InputError(`The ${role} ${describe(place)} ${places.whyMissing(place)}`);
  return node;
}
