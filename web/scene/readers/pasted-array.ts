// The rows of an array pasted from Python, C, Java or JavaScript.
import { limits } from "../limits.ts";
import { errorAt, lineCounter } from "./parsed.ts";
import type { RowSource } from "./rows.ts";

const comment = String.raw`(?:#|//).*|/\*(?:[^*]|\*(?!/)){0,2000}\*/`;
const gap = String.raw`(?:\s|(?:#|//).*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const maker = String.raw`(?:new\s+)?(?:[\w.]+(?:\[\w*\])*\s*(?:\(\s*)?)?`;
const beforeOuterBracket = new RegExp(
  String.raw`(?:^${gap}|(?:=|> ?>)\s*)${maker}(?=[[{]${gap}[[{("']|\(${gap}[[{(])`,
);
const rowPerLine = /^\s*(?!\[[A-Za-z]+\]\n)[[{(].*[\]})],?[ \t]*(\n|$)/;
const token = String.raw`${comment}|"[^"\n]*"|'[^'\n]*'|float\(.inf.\)|[^\s,;[\]{}()]+|[[\]{}()]`;

/** The first line of program text that has data in it. */
function dataIn(code: string): string | undefined {
  const lines = code.replace(new RegExp(comment, "g"), "").split("\n");
  return lines.find((line) => /[=:] *[-\d[{"']|^\s*\d/.test(line))?.replace(/^\W+/, "");
}

/** `undefined` if the text holds no array. `passOver` is told of other data, once the array's end is reached. */
export function arrayRows(text: string, passOver?: (data: string) => void): RowSource | undefined {
  const head = text.slice(0, 2000);
  const prefix = beforeOuterBracket.exec(head);
  if (!prefix && !rowPerLine.test(head)) return undefined;
  const rowDepth = prefix ? 2 : 1;

  return function* (visit) {
    const tokens = new RegExp(token, "g");
    tokens.lastIndex = prefix ? prefix.index + prefix[0].length : 0;
    const lineAt = lineCounter(text);
    let depth = 0;
    let cells: string[] = [];
    let rowLine = 1;
    let count = 0;
    for (let found = tokens.exec(text); found; found = tokens.exec(text)) {
      if (++count % 8192 === 0) yield found.index / text.length;
      const [word] = found;
      const line = lineAt(found.index);
      const isString = /^(["']).*\1$/.test(word);
      if (/^(#|\/[/*])/.test(word)) continue;
      if ("[{(".includes(word) && depth < rowDepth) {
        depth++;
        cells = [];
        rowLine = line;
      } else if ("]})".includes(word) && depth > 0) {
        if (depth-- === rowDepth && visit(cells, rowLine) === false) return;
        if (!prefix || depth > 0) continue;
        const other =
          dataIn(head.slice(0, prefix.index)) ?? dataIn(text.slice(found.index, found.index + 2000));
        return other ? passOver?.(other) : undefined;
      } else if (depth === rowDepth && !"[{(".includes(word)) {
        if (cells.push(isString ? word.slice(1, -1) : word) > limits.gridSide + 1) {
          throw errorAt(line, "array-row-too-long", { limit: limits.gridSide });
        }
      } else if (isString && word.length <= limits.gridSide + 2) {
        if (visit([...word.slice(1, -1)], line) === false) return;
      } else {
        throw errorAt(line, "array-not-plain", { found: word });
      }
    }
    if (depth > 0) throw errorAt(rowLine, "array-not-closed");
  };
}
