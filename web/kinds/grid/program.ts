// A grid in a program.

import type { Plan } from "../../engine/contract.ts";
import { type Language, type MapText, standInPlan } from "../../explain/listing.ts";
import { triedOrder } from "../../scene/table.ts";
import type { Direction, Grid, GridScene } from "../../scene/types.ts";
import type { WorldOf } from "../kind.ts";
import { gridInCpp } from "./cpp.ts";
import { gridInPython } from "./python.ts";

/** A larger grid gives way to a small stand-in. */
const mostWritten = { width: 80, height: 60 };
const standInGrid: Grid = { rows: ["........", "...##...", "....#...", "...##...", "........"] };

function stepOf(direction: Direction): number[] {
  const along = (back: string, on: string): number =>
    Number(direction.includes(on)) - Number(direction.includes(back));
  return [along("W", "E"), along("N", "S")];
}

export function gridProgram(
  { scene: { grid } }: WorldOf<GridScene>,
  given: Plan,
  language: Language,
  withHeuristic: boolean,
): MapText {
  const isStandIn = grid.rows.length > mostWritten.height || grid.rows[0].length > mostWritten.width;
  const plan = isStandIn ? standInPlan(given, 16, 23) : given;
  const steps = triedOrder(plan.neighbours as readonly Direction[], plan.moves).map(stepOf);
  const write = { cpp: gridInCpp, python: gridInPython }[language];
  return {
    text: write(isStandIn ? standInGrid : grid, steps, plan, withHeuristic),
    plan,
    isStandIn,
    leftOut: [],
  };
}
