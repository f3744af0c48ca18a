// A scene as a file that opens again the same, or with a list of what the format cannot hold.

import { gridHolders } from "../errors/scenes.ts";
import { isKind, kindOf, withoutMap } from "../kinds/index.ts";
import { inputError } from "./input-error.ts";
import type { Cell, Graph, Grid, Place, Scene } from "./types.ts";
import { listed } from "./wording.ts";
import { graphMlText } from "./write-graphml.ts";

export const sceneFormats = ["scene", "grid", "movingai", "dot", "node-link", "graphml"] as const;
export type SceneFormat = (typeof sceneFormats)[number];

export interface Written {
  text: string;
  /** A sentence for each thing that was left out. */
  lost: string[];
}

const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The reader refuses U+FFFD as a sign of a wrong encoding, and an HTML parser ends a script at `</`. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(/[<\ufffd]/g, escaped);
}

/** A line for each key, row, node and edge, so that people can edit the file and compare versions. */
function sceneText(scene: Scene): string {
  const { version, title, caption, ...rest } = scene;
  const mapKey = kindOf(scene).name;
  const block = (open: string, lines: string[], close: string, indent: string) =>
    lines.length === 0
      ? open + close
      : `${open}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${close}`;
  const object = (value: object, indent: string): string => {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    const lines = members.map(([key, member]) => {
      if (key === mapKey) return `"${key}": ${object(member, "  ")}`;
      return `"${key}": ${indent && Array.isArray(member) ? block("[", member.map(json), "]", "    ") : json(member)}`;
    });
    return block("{", lines, "}", indent);
  };
  return `${object({ version, title, caption, ...rest }, "")}\n`;
}

function lostKeys(scene: Scene, keys: readonly (keyof Scene)[], holder: string): string[] {
  const isSet = (value: unknown) =>
    typeof value === "object" && value ? Object.keys(value).length > 0 : Boolean(value);
  const lost = keys.filter((key) => isSet(scene[key]));
  return lost.length > 0 ? [`${holder} cannot hold the scene's ${listed(lost, "or")}.`] : [];
}

function lostStreets(scene: Scene): string[] {
  return isKind(scene, "graph") && scene.graph.streets
    ? ["Only a scene can hold the streets' names and sizes."]
    : [];
}

/** The rows with each custom letter as the digit of its cost. */
function digitRows({ rows, costs = {}, cellCosts }: Grid, format: keyof typeof gridHolders): string[] {
  if (cellCosts) throw inputError("cannot-hold-cell-costs", { format });
  return rows.map((row) =>
    row.replace(/[^.#1-9]/g, (letter) => {
      if (/^\d$/.test(String(costs[letter]))) return String(costs[letter]);
      throw inputError("cannot-hold-terrain", { format, letter, cost: costs[letter] });
    }),
  );
}

function gridText(scene: Scene, grid: Grid): Written {
  const holder = gridHolders.grid;
  const rows = digitRows(grid, "grid");
  const lost = lostKeys(
    scene,
    ["title", "caption", "credit", "rules", "landmarksAt", "searches", "practice"],
    holder,
  );
  const mark = (place: Place, letter: "S" | "G") => {
    const [x, y] = place as Cell;
    if (/^[.1]$/.test(rows[y]?.[x] ?? "")) rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
    else
      lost.push(
        `${holder} cannot hold the ${letter === "S" ? "start" : "goal"} at (${x}, ${y}): its mark needs a plain open cell.`,
      );
  };
  if (scene.start) mark(scene.start, "S");
  for (const goal of scene.goals ?? (scene.goal ? [scene.goal] : [])) mark(goal, "G");
  return { text: `${rows.join("\n")}\n`, lost };
}

function movingAiText(scene: Scene, grid: Grid): Written {
  const holder = gridHolders.movingai;
  const cells = digitRows(grid, "movingai").join("\n");
  if (/[2-9]/.test(cells)) throw inputError("cannot-hold-costs");
  const { moves, ...rules } = scene.rules ?? {};
  const lost = lostKeys(
    { ...scene, rules },
    ["title", "caption", "credit", "start", "goal", "goals", "rules", "landmarksAt", "searches", "practice"],
    holder,
  );
  if ((scene.searches?.[0]?.moves ?? moves) !== 8)
    lost.push(`${holder} cannot hold 4 moves: it opens with 8.`);
  const header = `type octile\nheight ${grid.rows.length}\nwidth ${grid.rows[0].length}\nmap`;
  return { text: `${header}\n${cells.replaceAll("#", "@").replaceAll("1", ".")}\n`, lost };
}

function dotText(scene: Scene, { directed, nodes, edges }: Graph): Written {
  const unwritable = /[\0\r\ufffd\p{Cs}]/gu;
  const quoted = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const attributes = (values: Record<string, unknown>) => {
    const given = Object.entries(values).filter(([, value]) => value !== undefined);
    return given.length > 0 ? ` [${given.map(([key, value]) => `${key}="${value}"`).join(", ")}]` : "";
  };
  const point = (x?: number, y?: number) => (y === undefined ? undefined : `${x},${0 - y}`);

  const lines = [`wayfront=${quoted(json(withoutMap(scene)))}`];
  if (scene.title)
    lines.push(`label=${quoted(scene.title.replace(unwritable, " ").replaceAll("&", "&amp;"))}`);
  for (const { id, x, y, h, drawnAt = [] } of nodes) {
    if (id.search(unwritable) !== -1) throw inputError("cannot-hold-name", { node: id });
    lines.push(quoted(id) + attributes({ pos: point(x, y), h, drawnAt: point(...drawnAt) }));
  }
  for (const { from, to, cost } of edges) {
    lines.push(`${quoted(from)} ${directed ? "->" : "--"} ${quoted(to)}${attributes({ label: cost })}`);
  }
  return {
    text: `${directed ? "digraph" : "graph"} {\n  ${lines.join(";\n  ")};\n}\n`,
    lost: lostStreets(scene),
  };
}

/** As NetworkX's `node_link_graph` reads it. The rest of the scene is the graph's attribute `wayfront`. */
function nodeLinkText(scene: Scene, { directed = false, nodes, edges }: Graph): Written {
  const { version: _, ...wayfront } = withoutMap(scene);
  const pairs = new Set(
    edges.map(({ from, to }) => JSON.stringify(directed || from < to ? [from, to] : [to, from])),
  );
  const links = edges.map(({ from, to, cost }) => ({ source: from, target: to, weight: cost }));
  const list = (items: readonly object[]) => `[${items.map((item) => `\n    ${json(item)}`).join(",")}\n  ]`;
  const members = [
    `"directed": ${directed}`,
    `"multigraph": ${pairs.size < edges.length}`,
    `"graph": ${json({ wayfront })}`,
    `"nodes": ${list(nodes)}`,
    `"edges": ${list(links)}`,
  ];
  // In ASCII, as Python writes it, so that no reader changes how a name's accents are spelt.
  return {
    text: `{\n  ${members.join(",\n  ")}\n}\n`.replace(/[^\n -~]/g, escaped),
    lost: lostStreets(scene),
  };
}

/** Throws `InputError` where the format cannot hold the map itself. */
export function writeScene(scene: Scene, format: SceneFormat): Written {
  if (format === "scene") return { text: sceneText(scene), lost: [] };
  if (format === "dot" && isKind(scene, "graph")) return dotText(scene, scene.graph);
  if (format === "node-link" && isKind(scene, "graph")) return nodeLinkText(scene, scene.graph);
  if (format === "graphml" && isKind(scene, "graph")) {
    const carried = json(withoutMap(scene)).replace(/[^ -~]/g, escaped);
    return { text: graphMlText(scene.graph, carried), lost: lostStreets(scene) };
  }
  if (format === "grid" && isKind(scene, "grid")) return gridText(scene, scene.grid);
  if (format === "movingai" && isKind(scene, "grid")) return movingAiText(scene, scene.grid);
  const { name, textFormat } = kindOf(scene);
  throw inputError("cannot-hold-kind", {
    format,
    kind: name,
    others: textFormat ? [textFormat, "scene"] : ["scene"],
  });
}
