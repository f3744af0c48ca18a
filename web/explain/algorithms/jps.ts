import { algorithmTable } from "../../scene/table.ts";
import type { Cell } from "../../scene/types.ts";
import { f, g, h } from "../columns.ts";
import type { Description, Moment } from "../description.ts";
import { formatNumber } from "../format.ts";
import { block, examined, line } from "../line.ts";
import { relax } from "../lines.ts";
import { bestFirst, fKey } from "../loop.ts";
import { lowestF } from "../phrases.ts";
import { type Sentence, say } from "../sentence.ts";

function tellScan({ event, name, world }: Moment): Sentence {
  const [[fromX, fromY], [toX, toY]] = [world.placeOf(event.from) as Cell, world.placeOf(event.node) as Cell];
  const way = [toY < fromY && "north", toY > fromY && "south", toX > fromX && "east", toX < fromX && "west"];
  return say`Scanned ${way.filter(Boolean).join("-")} from ${name(event.from)} as far as ${name(event.node)}.`;
}

function tellJumpPoint({ event, name, plan }: Moment): Sentence {
  const why = plan.goals.includes(event.node) ? "it is a goal" : "a cheapest path may have to turn there";
  return say`${name(event.node)} is a jump point, because ${why}. The jump costs ${formatNumber(event.cost)}.`;
}

export const jps: Description = {
  ...algorithmTable.jps,
  habit: () =>
    "is A* that jumps along straight lines, and stops only at a goal or where a path may have to turn",
  frontier: "frontier",
  columns: [g, h, f],
  pseudocode: (plan) =>
    bestFirst(
      jps,
      plan,
      fKey(plan),
      block(
        line("scan each useful direction from n", ["scan"], tellScan),
        line("m ← the jump point found, if any", examined, tellJumpPoint),
        relax(jps, plan),
      ),
    ),
  reason: lowestF,
};
