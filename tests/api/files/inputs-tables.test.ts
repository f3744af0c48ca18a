import { expect } from "vitest";
import type { Opened } from "../../../web/engine/read.ts";
import { testInputs } from "./inputs.ts";

function hasPositions({ scene }: Opened): void {
  expect(scene.graph?.nodes.map(({ x, y }) => Number.isFinite(x) && Number.isFinite(y))).toEqual([
    true,
    true,
    true,
  ]);
}

testInputs([
  { file: "abc.csv", reading: { nodes: 3 }, route: ["A", "C", 3] },
  { file: "two-sections.csv", check: hasPositions, route: ["Ash", "Cove", 75] },
  { file: "two-sections-west.csv", check: hasPositions, route: ["Ash", "Cove", 75] },
  { file: "named-sections.txt", check: hasPositions, route: ["Ash", "Cove", 6] },
  { file: "end-marker.txt", says: /Left out: "END OF INPUT" \(line 5\)/, route: ["Ash", "Cove", 6] },
  { file: "judge-queries.txt", answer: /Leave out line 4 and all after/, route: ["0", "2", 10] },
  { file: "judge-prefix.txt", answer: /maze/, reading: { width: 3, height: 3 }, route: [[0, 0], [2, 2], 4] },
  { file: "matlab.txt", answer: /matrix/, route: ["0", "2", 5] },
  { file: "header-lost.csv", reading: { edges: 4 }, route: ["v1", "v2", 1] },
  { file: "header-like-nodes.csv", reading: { edges: 2 }, route: ["A", "C", 5] },
  { file: "labels-at-right.csv", route: ["Alpha", "Delta", 1202.75] },
  { file: "node-then-pairs.txt", reading: { format: "list", nodes: 6 }, route: ["1", "3", 6] },
  { file: "node-then-names.csv", reading: { format: "list", nodes: 3 }, route: ["a", "c", 6] },
  { file: "row-of-neighbours.csv", answer: /neighbours/, reading: { nodes: 4 }, route: ["Ash", "Cove", 6] },
  { file: "ragged-neighbours.csv", answer: /neighbours/, route: ["A", "E", 2] },
  { file: "type-directed.csv", reading: { directed: true, warnings: [] }, route: ["C", "A", 9] },
  { file: "comment-directed.txt", says: /directed because the file says so/, route: ["3", "0", null] },
  { file: "one-pair-twice.csv", route: ["Bay", "Ash", null] },
  { file: "matrix-minus-one.csv", answer: /-1 as no edge/, route: ["S", "G", 6] },
  { file: "matrix-x.csv", reading: { edges: 5 }, route: ["S", "G", 6] },
  {
    file: "thousands.csv",
    says: /1\.420 was read as a decimal, but may be 1420/,
    route: ["Paris", "Rom", 1.42],
  },
  { file: "thousands.csv", options: { decimal: "comma" }, route: ["Paris", "Rom", 1420] },
  { file: "cell-doors.csv", refused: /may not be an edge list/ },
  { file: "rectangles.txt", refused: /^Line \d/ },
  { file: "graph-block.txt", refused: /^Line \d/ },
]);
