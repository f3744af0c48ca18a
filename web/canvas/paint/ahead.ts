// What a picture tells of the steps still to come. It reads only what is recorded, and never searches on.
import type { NodeIndex, World } from "../../engine/contract.ts";
import type { Result } from "../../engine/results.ts";
import { clamp } from "../frame.ts";
import { remember } from "../remember.ts";
import { type Painting, type Stage, shownSearch } from "./painting.ts";
import { dotted, paintRoute } from "./routes.ts";

const nodesOf = remember(({ path }: Result, world: World) =>
  Int32Array.from(path, (place) => world.nodeOf(place)),
);

/** The path that the search will find, if that is to be shown. */
function previewOf(painting: Painting): Int32Array {
  const search = painting.layers.preview ? shownSearch(painting) : null;
  const result = search?.state.status === "running" ? search.result : null;
  return result ? nodesOf(result, painting.world) : new Int32Array();
}

export function paintPreview(painting: Painting, stage: Stage): void {
  // Along an edge, dots must stand out from its line.
  const width = stage.track ? 5.5 : clamp(stage.room * 0.2, 2.5, 4.5);
  const stroke = { ...dotted(width), colour: painting.palette.path, alpha: 0.85 };
  if (paintRoute(painting, stage, previewOf(painting), stroke)) painting.drawn?.add("preview");
}

/** The node that the next step takes, if that is to be marked. Otherwise -1. */
export function nextNode(painting: Painting): NodeIndex {
  const search = painting.marksNext ? shownSearch(painting) : null;
  if (!search) return -1;
  const { position } = search.state;
  // The first step always takes the start, which has a badge of its own.
  if (position === 0 || position >= search.recorded) return -1;
  return search.eventNodes(position + 1, { kinds: ["take"], most: 1 })[0] ?? -1;
}
