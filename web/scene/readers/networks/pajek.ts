// Pajek's .net: numbered vertices, then sections of arcs, which go one way, and of edges.
import { eachOf, type Work } from "../../../jobs/work.ts";
import type { LeftOut, ReadOptions } from "../../reading.ts";
import { quote } from "../../wording.ts";
import { checkCount } from "../graph-builder.ts";
import { type Fields, wordValue } from "../nested/data.ts";
import { errorAt, firstLines, type Parsed, walkLines } from "../parsed.ts";
import { Tally } from "../tally.ts";
import { type Declared, readDeclared } from "./declared.ts";

export function looksLikePajek(text: string): boolean {
  const [first = ""] = firstLines(text.slice(0, 4000), (line) => !/^(%|\*network\b)/i.test(line));
  return /^\*vertices\s+\d/i.test(first);
}

const isNumber = (word = ""): boolean => typeof wordValue(word) === "number";

export function* readPajek(text: string, options: ReadOptions): Work<Parsed> {
  const [nodes, edges]: [Declared["nodes"], Declared["edges"]] = [[], []];
  const tally = new Tally();
  const leftOut: LeftOut[] = [];
  const ways = new Set<boolean>();
  let [section, title] = ["", ""];
  /** In a network of two kinds of vertex, how many are of the first. */
  let firstKind = 0;
  let [entries, matrixLine] = [0, 0];

  const addEdge = (from: string, to: string, fields: Fields, line: number): void => {
    fields.directed = !section.startsWith("edges");
    ways.add(fields.directed);
    checkCount(edges.push({ from, to, fields, line }), "edges", line);
  };
  const endSection = (): void => {
    const size = (firstKind || nodes.length) * (nodes.length - firstKind);
    if (section === "matrix" && entries !== size)
      throw errorAt(matrixLine, "pajek-matrix", { entries, size });
  };

  yield* walkLines(text, (content, line) => {
    if (content[0] === "%") return true;
    const words = content.match(/"[^"]*"|\S+/g) as string[];
    const expect = (isRight: unknown, form: string): void => {
      if (!isRight) throw errorAt(line, "pajek-expected", { form, found: content });
    };
    if (content[0] === "*") {
      endSection();
      section = words[0].slice(1).toLowerCase();
      [entries, matrixLine] = [0, line];
      if (nodes.length > 0) {
        if (/^((arcs|edges)(list)?|matrix)$/.test(section)) return true;
        leftOut.push({ what: `all from ${quote(content)} on`, line });
        return false;
      }
      if (section === "network") title = words.slice(1).join(" ").replaceAll('"', "");
      else {
        expect(section === "vertices" && /^\d+( \d+)?$/.test(words.slice(1).join(" ")), "*Vertices 3");
        checkCount(Number(words[1]), "nodes", line);
        firstKind = Number(words[2] ?? 0);
        while (nodes.length < Number(words[1]))
          nodes.push({ id: String(nodes.length + 1), fields: {}, line: 0 });
      }
    } else if (section === "vertices") {
      // Pajek counts from 1, but files that are typed for a course may count from 0.
      if (entries++ === 0 && words[0] === "0")
        for (const node of nodes) node.id = String(Number(node.id) - 1);
      const node = nodes[Number(words[0]) - Number(nodes[0]?.id)];
      if (!node) throw errorAt(line, "end-not-declared", { node: words[0] });
      if (node.line) throw errorAt(line, "data-node-repeated", { node: node.id });
      const isPlaced = isNumber(words[2]) && isNumber(words[3]);
      Object.assign(node, { line, label: words[1]?.replace(/^"(.*)"$/, "$1") });
      if (isPlaced) node.fields = { x: Number(words[2]), y: Number(words[3]) };
      if (words.length > (isPlaced ? 4 : 2)) tally.add("vertex style(s)");
    } else if (section === "matrix") {
      const columns = nodes.length - firstKind;
      for (const word of words) {
        expect(isNumber(word), "0 1 0");
        const [from, to] = [Math.floor(entries / columns), firstKind + (entries++ % columns)];
        if (Number(word) !== 0) addEdge(nodes[from]?.id, nodes[to]?.id, { weight: Number(word) }, line);
      }
    } else if (section.endsWith("list")) {
      for (const to of words.slice(1)) addEdge(words[0], to, {}, line);
    } else {
      expect(nodes.length > 0, "*Vertices 3");
      const hasWeight = /^[-+.\d]/.test(words[2] ?? "");
      expect(words.length > 1 && (!hasWeight || isNumber(words[2])), "1 2 0.5");
      addEdge(words[0], words[1], hasWeight ? { weight: Number(words[2]) } : {}, line);
      if (words.length > (hasWeight ? 3 : 2)) tally.add("line style(s)");
    }
    return true;
  });
  endSection();
  if (ways.size < 2) {
    yield* eachOf(edges, (edge) => {
      const { directed: _, ...fields } = edge.fields;
      edge.fields = fields;
    });
  }
  const file = { nodes, edges, prefersLabels: true, otherKeys: [], leftOut: [...leftOut, ...tally.leftOut] };
  const parsed = yield* readDeclared({ ...file, directed: ways.has(true) }, options);
  return title ? { ...parsed, scene: { ...parsed.scene, title } } : parsed;
}
