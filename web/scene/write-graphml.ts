import { inputError } from "./input-error.ts";
import type { Graph } from "./types.ts";

/** As NetworkX, Gephi and yEd read it. `carried` is the rest of the scene, as JSON in ASCII. */
export function graphMlText({ directed, nodes, edges }: Graph, carried: string): string {
  const escaped = (text: string) => text.replace(/[&<>"\t\n\r]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  const keys = new Set<string>();
  const data = (of: string, values: Record<string, unknown>): string =>
    Object.entries(values)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => {
        keys.add(
          `<key id="${key}" for="${of}" attr.name="${key}" attr.type="${typeof value === "number" ? "double" : "string"}"/>`,
        );
        return `<data key="${key}">${value}</data>`;
      })
      .join("");
  const lines = [data("graph", { wayfront: carried.replace(/[&>]/g, escaped) })];
  for (const { id, ...values } of nodes) {
    if (/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffd-\uffff]/u.test(id))
      throw inputError("graphml-cannot-hold-name", { node: id });
    lines.push(`<node id="${escaped(id)}">${data("node", values)}</node>`);
  }
  for (const { from, to, cost } of edges)
    lines.push(
      `<edge source="${escaped(from)}" target="${escaped(to)}">${data("edge", { weight: cost })}</edge>`,
    );
  return `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  ${[...keys].join("\n  ")}
  <graph edgedefault="${directed ? "directed" : "undirected"}">
    ${lines.join("\n    ")}
  </graph>
</graphml>
`;
}
