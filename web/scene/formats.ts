// The formats that can be read. Each has its reader in readers/registry.ts.

/** What a summary calls each, as in "Read as an edge list". */
export const formatNames = {
  scene: "a scene",
  grid: "a text grid",
  walls: "a maze of 0 and 1",
  "thin-walls": "a maze with thin walls",
  movingai: "a Moving AI map",
  edges: "an edge list",
  list: "an adjacency list",
  matrix: "an adjacency matrix",
  "node-link": "lists of nodes and edges",
  dot: "a Graphviz DOT graph",
  dimacs: "a DIMACS graph",
  graphml: "GraphML",
  gml: "GML",
  pajek: "a Pajek network",
  osm: "OpenStreetMap streets",
  geojson: "GeoJSON lines",
  tiled: "a Tiled map",
  puzzle: "a sliding puzzle",
  pgm: "a robot's PGM map",
};

export type Format = keyof typeof formatNames;
export const formats = Object.keys(formatNames) as readonly Format[];
