// NetworkX's edge list, where each line ends in a dictionary: `A B {'weight': 4, 'color': 'red'}`.
import { finish, type Work } from "../../../jobs/work.ts";
import type { LeftOut, ReadOptions } from "../../reading.ts";
import { quote } from "../../wording.ts";
import { errorAt, firstLines, isComment, most, type Parsed, walkLines } from "../parsed.ts";
import { Collector } from "./collector.ts";
import { parseLiteral } from "./literal.ts";

const ends = /^(\([^()]{1,200}\)|[^\s,;]{1,200})[ \t,;](\([^()]{1,200}\)|[^\s,;]{1,200})[ \t,;](?=\{['"}])/;

export function looksLikeEdgeLines(text: string): boolean {
  return most(
    firstLines(text, (line) => !isComment(line)),
    (line) => ends.test(line) && !/^\S+ = /.test(line) && !/^\S*:\s/.test(line),
  );
}

export function* readEdgeLines(text: string, options: ReadOptions): Work<Parsed> {
  const graph = new Collector(text);
  const titles: LeftOut[] = [];
  yield* walkLines(text, (content, line) => {
    if (isComment(content)) return;
    const found = ends.exec(content);
    if (
      !found &&
      !graph.hasLinks &&
      !content.includes("{") &&
      titles.push({ what: quote(content), line }) <= 3
    )
      return;
    if (!found) throw errorAt(line, "data-not-an-edge", { found: content });
    const [about, end] = finish(parseLiteral(content, found[0].length, () => line));
    if (end < content.length) throw errorAt(line, "data-not-plain", { found: content.slice(end).trim() });
    graph.link(graph.node(found[1], line), graph.node(found[2], line), about, line);
  });
  const parsed = yield* graph.finish("if-both-ways", options);
  return { ...parsed, leftOut: [...titles, ...(parsed.leftOut ?? [])] };
}
