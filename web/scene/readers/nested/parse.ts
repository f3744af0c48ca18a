// From text to nested data.
import type { Work } from "../../../jobs/work.ts";
import { InputError } from "../../input-error.ts";
import type { LeftOut } from "../../reading.ts";
import { quote } from "../../wording.ts";
import { eachLine, firstLines, isComment, lineCounter } from "../parsed.ts";
import { type Data, newFields } from "./data.ts";
import { parseLiteral } from "./literal.ts";
import { parseYaml } from "./yaml.ts";

export interface Nested {
  /** A program that sets several variables gives a field for each. */
  value: Data;
  isProgram: boolean;
  /** The lines of code round the literals. */
  leftOut: LeftOut[];
}

/** `graph =`, `const graph =` or `graph: dict[str, int] =`, at the start of a line. */
const variable = String.raw`^[ \t]{0,40}(?:\w{1,20} ){0,2}(?:self\.)?(\w{1,40})(?: ?:[\w[\], ]{1,80})? {0,40}= {0,40}`;
const firstBracket = new RegExp(String.raw`(?:${variable}|^[ \t]*)(?=[[{])`, "m");
const comments = /(?:#|\/\/).*|\/\*[^*]*\*\//g;
/**
 * A brace and a key, perhaps in a list. Rows of plain values are a pasted array, which is read as a table,
 * and lines such as `A: B 4, C 2` are an adjacency list, in braces too.
 */
const keyed =
  /^(\[\s*)?\{\s*("[^"\n]*"|'[^'\n]*'|[^\s,:{}()"']+( [A-Z]\w*)*|\([^()\n]*\))\s*:(?! *(?!set|list|tuple|float)\w+[ (]+[\dA-Z][\w.]*\)?[,\n]| *\(\w+,? [\d.]+\), *\()/;

/** Where the first literal with keys begins, if nothing but code comes before it. */
function literalStart(text: string): number | undefined {
  const top = text.slice(0, 4000);
  const found = firstBracket.exec(top);
  if (!found) return undefined;
  const start = found.index + found[0].length;
  const isFirst = found[1] || !top.slice(0, start).replace(comments, "").trim();
  const rest = top.slice(start);
  return isFirst && (keyed.test(rest) || keyed.test(rest.replace(comments, ""))) ? start : undefined;
}

/** YAML's block style. Lines such as `A: B 4, C 2` are valid YAML too, but are an adjacency list. */
function looksLikeYaml(text: string): boolean {
  const top = text.slice(0, 4000).replace(/(^|\s)#.*/g, "$1");
  const key = String.raw`[^\s:#][^\n:]{0,200}:`;
  const opensBlock = new RegExp(String.raw`^( {0,40})${key}( &\w+)? *\n+\1( {1,40}${key}\s| {0,40}- )`, "m");
  const lines = firstLines(top, (line) => !/^(---|%YAML)/.test(line));
  return (
    /^(- +)?[^:]+:( |$)/.test(lines[0] ?? "") &&
    (opensBlock.test(top) || lines[0].startsWith("- ")) &&
    !lines.some((line) => /^[^:]+: +\w+[ (]+[\d.]+\)?(,|$)/.test(line) && !/^(- )?[a-z]{2,}:/.test(line))
  );
}

export function looksNested(text: string): boolean {
  return literalStart(text) !== undefined || looksLikeYaml(text);
}

/** The literal at `start`, and the others that the program gives to variables. */
function* parseProgram(text: string, start: number, joins: boolean): Work<Nested> {
  const lineAt = lineCounter(text);
  const variables = newFields(1);
  const setting = new RegExp(String.raw`${variable}(?:(?=[[{])|(["'])(.*?)\2;?$|(\d+);?$)`, "gm");
  const leftOut: LeftOut[] = [];
  let end = 0;
  const leaveOut = (to: number): void => {
    const top = lineAt(end) - 1;
    eachLine(text.slice(end, to), (content, line) => {
      if (isComment(content) || /^;$|^\/\*.*\*\/$/.test(content)) return;
      leftOut.push({ what: quote(content), line: top + line });
    });
  };
  const isBare = !/= *$/.test(text.slice(0, start));
  if (isBare) [variables[""], end] = yield* parseLiteral(text, start, undefined, joins);

  setting.lastIndex = end;
  // A second counter, since `leaveOut` looks back.
  const lineOfLiteral = lineCounter(text);
  for (let found = setting.exec(text), failures = 0; found && failures < 8; found = setting.exec(text)) {
    const [written, name, , quoted, number] = found;
    const at = found.index + written.length;
    // A function's own variables are indented further than the data.
    if (name in variables || (at > start && /^\s/.test(written) && !/^\s/.test(text))) continue;
    let [value, next]: [Data | undefined, number] = [quoted ?? number, at];
    try {
      if (value === undefined) [value, next] = yield* parseLiteral(text, at, lineOfLiteral, joins);
    } catch (error) {
      // Later brackets may hold code.
      if (at === start || !(error instanceof InputError) || error.code !== "data-not-plain") throw error;
      failures++;
      continue;
    }
    leaveOut(found.index);
    variables[name] = value;
    setting.lastIndex = end = next;
  }
  leaveOut(text.length);
  const values = Object.values(variables);
  const isProgram = values.length !== 1;
  return { value: isProgram ? variables : values[0], isProgram, leftOut };
}

/** JSON, a literal of Python or JavaScript, or else YAML. Its depth and its aliases are bounded. `joins` is for repeated keys. */
export function* parseNested(text: string, joins = false): Work<Nested> {
  const start = literalStart(text) ?? /^\s*(?=[[{])/.exec(text)?.[0].length;
  if (start !== undefined && !looksLikeYaml(text.slice(0, start)))
    return yield* parseProgram(text, start, joins);
  return { value: yield* parseYaml(text, joins), isProgram: false, leftOut: [] };
}
