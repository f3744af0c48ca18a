import type { Cell, GridScene } from "../../scene/types.ts";
import type { KindOutput } from "../output.ts";
import { gridBoard } from "./picture/board.ts";

export const gridOutput: KindOutput<GridScene> = {
  board: ({ grid }) => gridBoard(grid),
  tracePosition(world, node) {
    const [x, y] = world.placeOf(node) as Cell;
    return { x, y };
  },
  traceShape: () => ({ shape: "rect", size: { width: 1, height: 1 } }),
};
