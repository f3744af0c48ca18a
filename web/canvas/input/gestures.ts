// Drags and taps, and the tools that all kinds of world share. The pointer and the keyboard both come through here.

import type { NodeIndex, World } from "../../engine/contract.ts";
import {
  goalsOf,
  isGoal,
  samePlace,
  setGoals,
  setLandmarks,
  setStart,
  toggleGoal,
} from "../../scene/ends.ts";
import { inputError } from "../../scene/input-error.ts";
import type { Scene } from "../../scene/types.ts";
import type { Point } from "../frame.ts";
import { landmarksOf } from "../paint/landmarks.ts";
import type { BrushShape, Tool } from "../types.ts";
import type { ShownMap } from "./input-host.ts";
import type { MapInput } from "./map-input.ts";

/** What is under the pointer or the cursor. -1 is none. */
export interface Spot {
  /** In the map's units. */
  point: Point;
  node: NodeIndex;
  edge: number;
  /** The node whose S, G or landmark it is on. */
  end: NodeIndex;
  /** Which landmark that is, from 0. */
  landmark?: number;
}

export interface ToolChoice {
  world: World;
  tool: Tool;
  shape: BrushShape;
  terrain: string;
}

/** What a form edits. */
export interface NodeOrEdge {
  kind: "node" | "edge";
  index: number;
  /** The field of its form to begin in, if not the first. */
  field?: string;
}

export interface Gesture {
  /** A brush acts as soon as it is down, and the others once they have moved. */
  kind: "brush" | "end" | "node" | "edge";
  from: Spot;
  /** The scene if the gesture ended here. */
  to(spot: Spot): Scene;
  /** False if that scene is to be shown only at the end. */
  isLive: boolean;
  /** The form that opens if it changes anything. */
  opens?: NodeOrEdge;
}

/** What a tap comes to: an edit, a form, or a gesture that a second tap will end. */
export type Outcome = { scene: Scene } | { open: NodeOrEdge } | { hold: Gesture };

/** The end stays on the last place that could hold it. The world may be disposed meanwhile, so it is not kept. */
function dragEnd(input: MapInput, world: World, from: Spot): Gesture {
  const { scene } = world;
  const origin = world.placeOf(from.end);
  let [moved, last] = [scene, origin];
  const to = (spot: Spot): Scene => {
    const place = spot.node < 0 ? undefined : input.endPlace(spot);
    if (place === undefined || samePlace(place, last)) return moved;
    if (samePlace(scene.start, origin)) moved = setStart(scene, place);
    else if (samePlace(place, origin) || !isGoal(scene, place)) {
      moved = setGoals(
        scene,
        goalsOf(scene).map((goal) => (samePlace(goal, origin) ? place : goal)),
      );
    }
    last = place;
    return moved;
  };
  return { kind: "end", from, to, isLive: true };
}

/** The scene then keeps the places of them all, so that the others stay where they are. */
export function dragLandmark(input: MapInput, { contents }: ShownMap, from: Spot, index: number): Gesture {
  const { world } = contents;
  const { scene } = world;
  const places = landmarksOf(contents).map((node) => world.placeOf(node));
  const origin = places[index];
  let moved = scene;
  const to = (spot: Spot): Scene => {
    const place = spot.node < 0 ? undefined : input.endPlace(spot);
    if (place === undefined || places.some((other) => samePlace(other, place))) return moved;
    places[index] = place;
    // Another search of a comparison may use more of them.
    const all = [...places, ...(scene.landmarksAt?.slice(places.length) ?? [])];
    moved = samePlace(place, origin) ? scene : setLandmarks(scene, all);
    return moved;
  };
  return { kind: "end", from, to, isLive: true };
}

/** `null` leaves the drag to pan the view. */
export function dragAt(input: MapInput, shown: ShownMap, spot: Spot): Gesture | null {
  const { world, tool } = shown.choice;
  if (tool === "pick") return null;
  const { landmark = -1 } = spot;
  if (landmark >= 0) return dragLandmark(input, shown, spot, landmark);
  if (spot.end >= 0) return dragEnd(input, world, spot);
  return spot.node < 0 ? null : input.drag(shown, spot);
}

export function placeEnd(
  input: MapInput,
  scene: Scene,
  spot: Spot,
  tool: "start" | "goal" | "add-goal",
): Scene {
  const place = input.endPlace(spot);
  if (place === undefined) {
    throw inputError("end-onto-wall", { end: tool === "start" ? "start" : "goal" });
  }
  if (tool === "add-goal") return toggleGoal(scene, place);
  return tool === "start" ? setStart(scene, place) : setGoals(scene, [place]);
}

/** For a tap that no drag has made anything of. `null` leaves it to pick the node. */
export function tapAt(input: MapInput, choice: ToolChoice, spot: Spot): Outcome | null {
  const { world, tool } = choice;
  if (tool !== "start" && tool !== "goal" && tool !== "add-goal") return input.tap(choice, spot);
  const node = input.tappedNode(spot);
  return node < 0 ? null : { scene: placeEnd(input, world.scene, { ...spot, node }, tool) };
}
