// GraphML, with the labels and positions that yEd keeps in its own elements.
import type { Work } from "../../../jobs/work.ts";
import type { ReadOptions } from "../../reading.ts";
import type { Scene } from "../../types.ts";
import { quote } from "../../wording.ts";
import { checkCount } from "../graph-builder.ts";
import { type Data, type Fields, newFields, wordValue } from "../nested/data.ts";
import { settingsOf } from "../nested/graph.ts";
import { errorAt, type Parsed } from "../parsed.ts";
import { Tally } from "../tally.ts";
import { childrenNamed, type Element, parseXml } from "../xml.ts";
import { type Declared, readDeclared } from "./declared.ts";

const textKeys = /^(label|name|wayfront)$/i;

function inside({ children }: Element, name: RegExp): Element | undefined {
  for (const child of children) {
    const found = name.test(child.name) ? child : inside(child, name);
    if (found) return found;
  }
  return undefined;
}

function addDrawing(fields: Fields, data: Element): void {
  const label = inside(data, /^(Node|Edge)Label$/)?.text.trim();
  if (label) fields.label ??= label;
  const { x, y, width = 0, height = 0 } = inside(data, /^Geometry$/)?.attributes ?? {};
  const centre = { x: Number(x) + Number(width) / 2, y: Number(y) + Number(height) / 2 };
  if (Number.isFinite(centre.x + centre.y)) Object.assign(fields, centre);
}

function required({ name, attributes, line }: Element, attribute: string): string {
  const value = attributes[attribute];
  if (!value) throw errorAt(line, "attribute-missing", { name, attribute });
  return value;
}

/** Text that is not JSON is passed on, to be refused as settings. */
function carried(written: Data | undefined): Data | undefined {
  try {
    return written === undefined ? written : JSON.parse(String(written));
  } catch {
    return written;
  }
}

/** More defaults than this would be copied to every node and edge of a large file. */
const mostDefaults = 64;

export function* readGraphMl(text: string, options: ReadOptions): Work<Parsed> {
  const [nodes, edges]: [Declared["nodes"], Declared["edges"]] = [[], []];
  const names = new Map<string | undefined, string>();
  const defaults: { of: string; name: string; text: string }[] = [];
  const tally = new Tally();
  let top: Element | undefined;

  function fieldsOf(element: Element): Fields {
    const fields = newFields(element.line);
    const set = (name: string, written: string): void => {
      const value = written.trim();
      if (name === "drawnAt") fields[name] = value.split(",").map(wordValue);
      else if (value) fields[name] = textKeys.test(name) ? value : wordValue(value);
    };
    for (const { of, name, text } of defaults) if (of === element.name || of === "all") set(name, text);
    for (const child of element.children) {
      const { key } = child.attributes;
      if (child.name !== "data") tally.add(`${quote(child.name)} element(s)`);
      else if (child.children.length > 0) addDrawing(fields, child);
      else set(names.get(key) ?? key ?? "", child.text);
    }
    return fields;
  }

  const root = yield* parseXml(text, "graphml", (element, ancestors) => {
    const { name, attributes, line } = element;
    const parent = ancestors[ancestors.length - 1];
    if (name === "key" && ancestors.length === 1) {
      const known = attributes["attr.name"] ?? required(element, "id");
      names.set(attributes.id, known);
      for (const { text } of childrenNamed(element, "default")) {
        if (defaults.push({ of: attributes.for ?? "all", name: known, text }) > mostDefaults)
          throw errorAt(line, "too-many-defaults", { limit: mostDefaults });
      }
      return true;
    }
    if (name === "graph") {
      if (ancestors.length > 1) tally.add("grouping(s) of nodes");
      else if (top) tally.add("further graph(s)");
      else top = element;
      return true;
    }
    if (!/^graph (node|edge)$/.test(`${parent.name} ${name}`)) return false;
    if (top) return true;
    const fields = fieldsOf(element);
    if (name === "node") {
      const key = ["label", "Label", "name"].find((other) => other in fields) ?? "label";
      const { [key]: label, ...others } = fields;
      const node = { id: required(element, "id"), label: label as string | undefined, fields: others, line };
      checkCount(nodes.push(node), "nodes", line);
      return true;
    }
    // A nested graph has a direction of its own.
    const usual = parent.attributes.edgedefault ?? ancestors[1].attributes.edgedefault;
    const own = attributes.directed ? /^(true|1)$/i.test(attributes.directed) : usual === "directed";
    if (own !== (ancestors[1].attributes.edgedefault === "directed")) fields.directed = own;
    const edge = { from: required(element, "source"), to: required(element, "target"), fields, line };
    checkCount(edges.push(edge), "edges", line);
    return true;
  });

  fieldsOf(root);
  const { wayfront, ...about } = top ? fieldsOf(top) : newFields(1);
  // OSMnx writes longitude and latitude, where y points north.
  if (/^epsg:4326$/i.test(String(about.crs))) {
    const squeeze = Math.cos((Number(nodes[0]?.fields.y) * Math.PI) / 180) || 1;
    for (const { fields } of nodes)
      if (typeof fields.x === "number" && typeof fields.y === "number")
        [fields.x, fields.y] = [fields.x * squeeze, 0 - fields.y];
  }
  const said = top?.attributes.edgedefault;
  const directed =
    said === undefined && !edges.some(({ fields }) => "directed" in fields) ? undefined : said === "directed";
  const prefersLabels = nodes.every(({ id }) => /^n[\dn:]+$/.test(id));
  const file = {
    nodes,
    edges,
    directed,
    prefersLabels,
    otherKeys: Object.keys(about),
    leftOut: tally.leftOut,
  };
  const parsed = yield* readDeclared(file, options);
  return { ...parsed, scene: { ...settingsOf(carried(wayfront), top?.line ?? 1), ...parsed.scene } as Scene };
}
