// Says how a file was read.
import type { Parsed } from "./readers/parsed.ts";
import type { Reading } from "./reading.ts";
import { counted, formatNames } from "./wording.ts";

const zeroRemarks = {
  "no-edge": "0 means no edge",
  cost: "0 is a cost",
  open: "0 is open and 1 is a wall",
  wall: "0 is a wall and 1 is open",
};

export function readingOf(format: Reading["format"], parsed: Parsed): Reading {
  const { scene, warnings, zero, remarks = [], alternatives = [] } = parsed;
  const counts = scene.grid
    ? { width: scene.grid.rows[0].length, height: scene.grid.rows.length }
    : {
        directed: scene.graph.directed ?? false,
        nodes: scene.graph.nodes.length,
        edges: scene.graph.edges.length,
      };
  const size =
    counts.nodes === undefined
      ? `${counts.width} × ${counts.height} cells`
      : `${counted(counts.nodes, "node")} and ${counted(counts.edges, `${counts.directed ? "directed" : "undirected"} edge`)}`;
  const clauses = [size, ...(zero ? [zeroRemarks[zero]] : []), ...remarks];
  const summary = `Read as ${format === "link" ? "a link" : formatNames[format]}: ${clauses.join("; ")}.`;
  return { format, ...counts, ...(zero && { zero }), summary, warnings, alternatives };
}
