// How a map view shares its frame between the map, the numbers along its edges and the zoom buttons.
import type { Timeline } from "../engine/contract.ts";
import type { Board } from "./board.ts";
import type { View } from "./camera.ts";
import type { Point, Size } from "./frame.ts";

/** What panning and zooming need to know of a picture. */
export type Viewable = Pick<Board, "bounds" | "spacing" | "widestSpacing" | "isBounded" | "fit" | "rulers">;

export interface Layout {
  /** The view of the whole map, clear of the rest. */
  whole: View;
  /** The room for numbers at the left and at the top. */
  rulers: Point;
  /** Where the buttons have room. With none, they show only once the view has moved. */
  buttons: "beside" | "below" | null;
}

/** Between a bounded map and its frame. */
export const rim = 8;
/** A map with this many pixels between its nodes can be used without zooming. */
const roomySpacing = 12;
/** Such a map shrinks no further than this for the buttons' sake. */
const leastShare = 0.9;

/** The room that a row or column of the buttons needs: their size in styles.ts, and a gap on each side. */
export function buttonDepth(isForFingers: boolean): number {
  return (isForFingers ? 44 : 28) + 4 + rim;
}

/** The room under the map for the line that says which of a search's states are on show. */
export function footOf(timeline: Timeline | null): number {
  return timeline?.plan.visit === "all" ? 26 : 0;
}

export function layoutOf(board: Viewable, size: Size, isForFingers: boolean, foot = 0): Layout {
  const depth = buttonDepth(isForFingers);
  const gap = board.isBounded ? rim : 0;
  const rulers = board.rulers?.roomIn(size) ?? [0, 0];
  const [left, top] = rulers.map((room) => Math.max(room, gap));
  const leaving = (right: number, under: number): View => {
    const bottom = Math.max(under, foot);
    const { x, y, scale } = board.fit({
      width: size.width - left - right,
      height: size.height - top - bottom,
    });
    return { x: x - (left - right) / 2 / scale, y: y - (top - bottom) / 2 / scale, scale };
  };
  const [free, beside, below] = [leaving(gap, gap), leaving(depth, gap), leaving(gap, depth)];
  const isBeside = size.height >= 3 * (depth - rim) && beside.scale >= below.scale;
  const whole = isBeside ? beside : below;
  // Fingers can pinch, and buttons of their size would crowd a small grid.
  const isInTheWay = (isForFingers && board.isBounded) || whole.scale < leastShare * free.scale;
  return isInTheWay && free.scale * board.spacing >= roomySpacing
    ? { whole: free, rulers, buttons: null }
    : { whole, rulers, buttons: isBeside ? "beside" : "below" };
}
