// XML as small trees. No entity of a file's own is ever expanded, and nothing is fetched.
import { SaxesParser } from "saxes";
import { inRuns, type Work } from "../../jobs/work.ts";
import { limits } from "../limits.ts";
import { errorAt, lineCounter, runLength } from "./parsed.ts";

export interface Element {
  /** Without its namespace's prefix. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
  line: number;
}

/** The name of the outermost element, if the text is XML. */
export function rootName(text: string): string | undefined {
  const top = text.slice(0, 4000);
  return /^\s*</.test(top) ? /<(?:\w+:)?(\w+)[\s/>]/.exec(top.replace(/<!--.*?-->/gs, ""))?.[1] : undefined;
}

export function childrenNamed({ children }: Element, name: string): Element[] {
  return children.filter((child) => child.name === name);
}

/**
 * Gives the root, which must be called `root`. `take` sees each element once it is whole, with those round it, and
 * returns `true` for one that the tree need not keep.
 */
export function* parseXml(
  text: string,
  root: string,
  take?: (element: Element, ancestors: readonly Element[]) => unknown,
): Work<Element> {
  // Pasted text may begin with blank lines, which XML forbids.
  const start = Math.max(0, text.search(/\S/));
  const above = lineCounter(text)(start) - 1;
  const parser = new SaxesParser();
  const open: Element[] = [];
  let whole: Element | undefined;
  parser.on("error", ({ message }) => {
    throw errorAt(above + parser.line, "not-xml", { reason: message.replace(/^[\d:]+ /, "").slice(0, 100) });
  });
  parser.on("opentag", ({ name: written, attributes }) => {
    const [name, line] = [written.slice(written.indexOf(":") + 1), above + parser.line];
    if (open.length === 0 && name !== root) throw errorAt(line, "xml-other-root", { root, found: name });
    if (open.push({ name, attributes, children: [], text: "", line }) > limits.dataNesting)
      throw errorAt(line, "data-too-deep", { limit: limits.dataNesting });
  });
  const addText = (piece: string): void => {
    if (open.length > 0 && /\S/.test(piece)) open[open.length - 1].text += piece;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => {
    whole = open.pop() as Element;
    if (open.length > 0 && take?.(whole, open) !== true) open[open.length - 1].children.push(whole);
  });
  yield* inRuns(
    text.length - start,
    (from, to) => parser.write(text.slice(start + from, start + to)),
    runLength,
  );
  parser.close();
  return whole as Element;
}
