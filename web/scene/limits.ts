/** The largest input that is taken. Those that the core checks too are also in core/limits.hpp. */
export const limits = {
  puzzleSide: 5,
  shuffleMoves: 1000,
  gridSide: 4096,
  graphNodes: 1_000_000,
  graphEdges: 4_000_000,
  matrixNodes: 4096,
  searches: 4,
  goals: 10_000,
  landmarks: 32,
  fileBytes: 128 * 2 ** 20,
  /** Of a table or an adjacency list. */
  lineLength: 1_000_000,
  /** What each part of a link may unpack to. */
  linkBytes: 16 * 2 ** 20,
  /** The characters of a path or an order that is to be checked. */
  pastedLength: 16_000_000,
  /** In all the layers and objects of a Tiled map. */
  tiledCells: 2 ** 25,
  pictureSide: 16_384,
  dotNesting: 64,
  /** Of JSON, YAML and literals. */
  dataNesting: 64,
  yamlLength: 16_000_000,
  /** The characters that all the aliases of a YAML file may stand for. */
  yamlRepeats: 1_000_000,
} as const;
