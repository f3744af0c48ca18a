// What a faulty A* printed, for Check my work.
import { grid } from "./shorthand.ts";

const cells = Array.from({ length: 9 }, (_, column) => `(2, ${column})`);

export const checkedRun = {
  scene: {
    ...grid(".........", "..5555...", "S.5555..G", "..5555...", "........."),
    title: "Find the bug in a program",
    caption: "A faulty A* goes straight through this mud and pays 24, not 12. Why?",
    searches: [{ algorithm: "astar" as const }],
  },
  tab: "check",
  work: {
    order: cells.map((cell) => `visiting ${cell}`).join("\n"),
    path: `[${cells.join(", ")}]`,
    cost: "24",
  },
};
