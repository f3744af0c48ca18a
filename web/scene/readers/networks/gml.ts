// GML: keys, each with a number, a quoted text, or more keys in square brackets.
import type { Work } from "../../../jobs/work.ts";
import type { ReadOptions } from "../../reading.ts";
import { withoutEntities } from "../entities.ts";
import { checkCount } from "../graph-builder.ts";
import { checkDepth, type Fields, isFields, lineOf, nameOf, newFields, wordValue } from "../nested/data.ts";
import { errorAt, lineCounter, type Parsed, runLength } from "../parsed.ts";
import { Tally } from "../tally.ts";
import { type Declared, readDeclared } from "./declared.ts";

export function looksLikeGml(text: string): boolean {
  const top = text.slice(0, 4000).replace(/^[ \t]*(#|(Creator|Version|comment)\s).*/gim, "");
  return /^\s*graph\s*\[/i.test(top);
}

/** Gives the outermost keys. `take` sees each block as it closes, and returns `true` if its parent need not keep it. */
function* parseGml(text: string, take: (path: string, block: Fields) => boolean): Work<Fields> {
  const token = /#.*|"[^"]*"?|[[\]]|[^\s[\]"]+/g;
  const lineAt = lineCounter(text);
  const open = [{ key: "", path: "", block: newFields(1) }];
  let key: string | undefined;
  for (let found = token.exec(text), rested = 0; found; found = token.exec(text)) {
    if (found.index - rested > runLength) {
      rested = found.index;
      yield rested / text.length;
    }
    const [word] = found;
    if (word[0] === "#") continue;
    const line = lineAt(found.index);
    const inner = open[open.length - 1];
    if (key === undefined && word === "]" && open.length > 1) {
      open.pop();
      if (!take(inner.path, inner.block)) open[open.length - 1].block[inner.key] = inner.block;
    } else if (key === undefined) {
      if (!/^[a-z_]\w*$/i.test(word)) throw errorAt(line, "gml-expected", { what: "key", found: word });
      key = word;
      continue;
    } else if (word === "[") {
      checkDepth(
        open.push({ key, path: `${inner.path}/${key.slice(0, 9).toLowerCase()}`, block: newFields(line) }),
        line,
      );
    } else if (word === "]" || /^"[^"]*$/.test(word)) {
      throw errorAt(line, "gml-expected", { what: "value", found: word });
    } else inner.block[key] = word[0] === '"' ? withoutEntities(word.slice(1, -1)) : wordValue(word);
    key = undefined;
  }
  if (open.length > 1 || key !== undefined)
    throw errorAt(lineAt(text.trimEnd().length), "data-cut-off", { openedOn: lineOf(open.at(-1)?.block) });
  return open[0].block;
}

export function* readGml(text: string, options: ReadOptions): Work<Parsed> {
  const [nodes, edges]: [Declared["nodes"], Declared["edges"]] = [[], []];
  const tally = new Tally();
  let top: Fields | undefined;

  yield* parseGml(text, (path, block) => {
    const line = lineOf(block);
    const required = (attribute: string): string => {
      if (block[attribute] === undefined)
        throw errorAt(line, "attribute-missing", { name: path.slice(7), attribute });
      return nameOf(block[attribute]);
    };
    if (path === "/graph") {
      if (top) tally.add("further graph(s)");
      top ??= block;
    } else if (path === "/graph/node") {
      const { id: _, label, graphics, ...fields } = block;
      if (isFields(graphics) && "x" in graphics) [fields.x, fields.y] = [graphics.x, graphics.y];
      const node = { id: required("id"), label: label === undefined ? label : nameOf(label), fields, line };
      if (!top) checkCount(nodes.push(node), "nodes", line);
    } else if (path === "/graph/edge") {
      const { source: _, target: __, ...fields } = block;
      const edge = { from: required("source"), to: required("target"), fields, line };
      if (!top) checkCount(edges.push(edge), "edges", line);
    } else return false;
    return true;
  });
  // Parallel edges are always kept.
  const { directed = 0, multigraph: _, ...about } = top ?? newFields(1);
  const said = nameOf(directed);
  if (!/^([01]|true|false)$/.test(said))
    throw errorAt(lineOf(top), "gml-expected", { what: "0 or 1 after directed", found: said });
  const file = { nodes, edges, prefersLabels: true, otherKeys: Object.keys(about), leftOut: tally.leftOut };
  return yield* readDeclared({ ...file, directed: /1|true/.test(said) }, options);
}
