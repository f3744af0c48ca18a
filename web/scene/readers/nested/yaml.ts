// YAML. The library gives its events, and the values are built here, so that they know their lines and aliases are bounded.
import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { eachOf, type Work } from "../../../jobs/work.ts";
import { inputError } from "../../input-error.ts";
import { limits } from "../../limits.ts";
import { errorAt, lineCounter } from "../parsed.ts";
import { checkDepth, type Data, type Fields, nameOf, newFields, setField, wordValue } from "./data.ts";

interface Built {
  value: Data;
  /** How many values and letters it holds, and how deep, with every alias written out. */
  size: number;
  depth: number;
  anchor?: string;
  key?: string;
}

function eventsOf(text: string): ReturnType<typeof parseEvents> {
  if (text.length > limits.yamlLength) throw inputError("yaml-too-long", { limit: limits.yamlLength });
  try {
    return parseEvents(text, { maxDepth: limits.dataNesting });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw errorAt((error.mark?.line ?? 0) + 1, "not-yaml", { reason: error.reason });
  }
}

export function* parseYaml(text: string, joins = false): Work<Data> {
  const lineAt = lineCounter(text);
  const anchors = new Map<string, Built>();
  const documents: Data[] = [];
  const stack: Built[] = [];
  let line = 1;
  let repeated = 0;

  const add = (built: Built): void => {
    const { value, size, depth, anchor } = built;
    const parent = stack[stack.length - 1];
    if (anchor) anchors.set(anchor, { value, size, depth });
    checkDepth(depth, line);
    parent.size += size;
    parent.depth = Math.max(parent.depth, depth + 1);
    if (Array.isArray(parent.value)) parent.value.push(value);
    else if (parent.key === undefined) parent.key = nameOf(value);
    else {
      if (parent.key === "<<") throw errorAt(line, "data-not-plain", { found: "<<" });
      // Joining would change an anchor's value wherever it is used.
      setField(parent.value as Fields, parent.key, value, line, joins && anchors.size === 0);
      parent.key = undefined;
    }
  };
  yield* eachOf(eventsOf(text), (event) => {
    if (event.type === EVENT_ID.DOCUMENT) return stack.push({ value: documents, size: 0, depth: 0 });
    if (event.type === EVENT_ID.POP) {
      const built = stack.pop() as Built;
      return stack.length > 0 && add(built);
    }
    const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      line = lineAt(event.anchorStart);
      const built = anchors.get(anchor);
      if (!built) throw errorAt(line, "data-not-plain", { found: `*${anchor}` });
      repeated += built.size;
      if (repeated > limits.yamlRepeats)
        throw errorAt(line, "yaml-alias-bomb", { limit: limits.yamlRepeats });
      return add(built);
    }
    if (event.type === EVENT_ID.SCALAR) {
      line = lineAt(event.valueStart);
      const word = getScalarValue(text, event);
      const value = event.style === SCALAR_STYLE.PLAIN ? wordValue(word) : word;
      return add({ value, size: 1 + word.length, depth: 0, anchor });
    }
    line = lineAt(event.start);
    return stack.push({
      value: event.type === EVENT_ID.MAPPING ? newFields(line) : [],
      size: 1,
      depth: 1,
      anchor,
    });
  });
  const [value = null, second] = documents.filter((document) => document !== null);
  if (second !== undefined) throw inputError("yaml-documents");
  return value;
}
