// JSON, and the literals of Python and JavaScript. YAML's flow style has no tuples, `set()`, `//` or `{A:4}`,
// and JSON.parse hides a repeated key and reorders keys that are numbers.
import type { Work } from "../../../jobs/work.ts";
import { errorAt, lineCounter, runLength } from "../parsed.ts";
import { checkDepth, type Data, type Fields, nameOf, newFields, setField, wordValue } from "./data.ts";

/** Calls that only wrap their argument. */
const wrapper =
  /^(?:(?:frozen)?set|list|tuple|dict|float|int|OrderedDict|(?:np|numpy)\.(?:array|float\d\d|int\d\d))\($/;
const token = /(?:#|\/\/).*|[\w.]+\(|[A-Z](?= [A-Z][ ,\])])|[^\s,:;()[\]{}"'#]+(?: [A-Z]\p{L}*){0,9}|\S/gu;
const closers: Record<string, string> = { "{": "}", "[": "]", "(": ")" };
const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

interface Open {
  closer: string;
  line: number;
  isCall: boolean;
  items: Data[];
  /** From the first colon on. Braces with no colon hold a set. */
  fields?: Fields;
  key?: string;
  /** The value that waits for its comma, colon or bracket. */
  last?: Data;
}

/** People who type a dictionary write a neighbour and its cost as `B 4`. Two numbers are that only in round brackets. */
function lacksColon({ closer, isCall, items, key, last }: Open, word: string): boolean {
  const isName = typeof last === "string" || (typeof last === "number" && closer === ")");
  return isName && !isCall && key === undefined && items.length === 0 && typeof wordValue(word) === "number";
}

/** They also leave out the comma in `['B' 'C']`, `[B C]` and `[(B, 4) (C, 2)]`. Other words may be code. */
function lacksComma({ fields, last }: Open, word: string): boolean {
  return !fields && (Array.isArray(last) ? word === "(" : typeof last === "string" && /^["'A-Z]$/.test(word));
}

function unescaped(written: string): string {
  return written.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g, (_, code: string) =>
    code[1] ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (escapes[code] ?? code),
  );
}

/** Reads the literal whose bracket is at `start`, and gives the offset after it. */
export function* parseLiteral(
  text: string,
  start: number,
  lineAt = lineCounter(text),
  joins = false,
): Work<[value: Data, end: number]> {
  const stack: Open[] = [];
  for (let at = start, rested = start; ; ) {
    if (at - rested > runLength) {
      rested = at;
      yield at / text.length;
    }
    token.lastIndex = at;
    const found = token.exec(text);
    let open = stack[stack.length - 1];
    if (!found) throw errorAt(lineAt(text.trimEnd().length), "data-cut-off", { openedOn: open.line });
    const word = found[0] === ";" && open.fields ? "," : found[0];
    const line = lineAt(found.index);
    const refusal = () => errorAt(line, "data-not-plain", { found: word });
    at = token.lastIndex;
    let value: Data;

    if (word[0] === "#" || word.startsWith("//")) continue;
    if (word.startsWith("/*")) {
      at = text.indexOf("*/", found.index + 2) + 2;
      if (at === 1) at = text.length;
      continue;
    }
    if (word === ":") {
      if (open.isCall || open.last === undefined || open.key !== undefined || open.items.length > 0)
        throw refusal();
      open.fields ??= newFields(open.line);
      [open.key, open.last] = [nameOf(open.last), undefined];
      continue;
    }
    if (word === "," || word === open?.closer) {
      const { fields, key, last, items } = open;
      if (last === undefined ? word === "," || key !== undefined : fields && key === undefined)
        throw refusal();
      if (fields && key !== undefined) setField(fields, key, last as Data, line, joins);
      else if (last !== undefined) items.push(last);
      open.key = open.last = undefined;
      if (word === ",") continue;
      if (open.isCall && items.length > 1) throw refusal();
      if (open.isCall) value = items[0] ?? [];
      else value = fields ?? (word === "}" && items.length === 0 ? newFields(line) : items);
      stack.pop();
      if (stack.length === 0) return [value, at];
      open = stack[stack.length - 1];
    } else if (open && lacksColon(open, word)) {
      open.fields ??= newFields(line);
      [open.key, value] = [nameOf(open.last as Data), wordValue(word)];
    } else if (open && lacksComma(open, word)) {
      open.items.push(open.last as Data);
      [open.last, at] = [undefined, found.index];
      continue;
    } else if (open?.last !== undefined) {
      // People who type a dictionary leave out the comma at the end of a line.
      if (open.key === undefined || !/\n\s*$/.test(text.slice(Math.max(0, found.index - 80), found.index)))
        throw refusal();
      setField(open.fields as Fields, open.key, open.last, line, joins);
      open.key = open.last = undefined;
      at = found.index;
      continue;
    } else if (/[[{(]$/.test(word)) {
      const isCall = word.length > 1;
      if (isCall && !wrapper.test(word)) throw refusal();
      checkDepth(stack.push({ closer: isCall ? ")" : closers[word], line, isCall, items: [] }), line);
      continue;
    } else if (word === '"' || word === "'") {
      while (at < text.length && text[at] !== word && text[at] !== "\n") at += text[at] === "\\" ? 2 : 1;
      if (text[at] !== word) {
        if (/\S/.test(text.slice(at))) throw errorAt(line, "data-quote-not-closed");
        continue;
      }
      const written = text.slice(found.index + 1, at++);
      value = written.includes("\\") ? unescaped(written) : written;
    } else if (";)]}".includes(word)) throw refusal();
    else value = wordValue(word);
    open.last = value;
  }
}
