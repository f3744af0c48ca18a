// OpenStreetMap's XML, and the same elements as the JSON of its API and of Overpass.
import { eachOf, type Work } from "../../../jobs/work.ts";
import type { ReadOptions } from "../../reading.ts";
import { type Data, type Fields, isFields, lineOf } from "../nested/data.ts";
import { errorAt, type Parsed } from "../parsed.ts";
import { Tally } from "../tally.ts";
import { childrenNamed, parseXml } from "../xml.ts";
import type { Tags } from "./access.ts";
import { isOnGlobe, type Spot } from "./globe.ts";
import { osmCredit, readNetwork, type Way } from "./network.ts";

class Extract {
  readonly tally = new Tally();
  readonly #spots = new Map<string, Spot>();
  readonly #ways: { ids: string[]; tags: Tags; line: number }[] = [];

  node(id: string | undefined, given: Tags, line: number): void {
    const [lon, lat] = [Number(given.lon || NaN), Number(given.lat || NaN)];
    if (!id) throw errorAt(line, "attribute-missing", { name: "node", attribute: "id" });
    if (!isOnGlobe(lon, lat)) throw errorAt(line, "not-on-globe");
    if (!this.#spots.has(id)) this.#spots.set(id, { id, lon, lat });
  }

  way(ids: string[], tags: Tags, line: number): void {
    if (tags.highway) this.#ways.push({ ids, tags, line });
    else this.tally.add("way(s) other than streets");
  }

  relation({ type }: Tags): void {
    this.tally.add(type === "restriction" ? "turn restriction(s)" : "relation(s)");
  }

  *finish(options: ReadOptions): Work<Parsed> {
    const ways: Way[] = [];
    const used = new Set<Spot>();
    yield* eachOf(this.#ways, ({ ids, tags, line }) => {
      // An extract may cut a way off, and take it up again further on.
      let spots: Spot[] = [];
      for (const id of ids) {
        const spot = this.#spots.get(id);
        if (!spot) {
          this.tally.add("street point(s) missing from the file");
          spots = [];
        } else if (spots.push(spot) === 2) ways.push({ spots, tags, line });
        if (spot) used.add(spot);
      }
    });
    this.tally.add("node(s) on no street", this.#spots.size - used.size);
    return yield* readNetwork(ways, this.tally, options, osmCredit);
  }
}

export function* readOsm(text: string, options: ReadOptions): Work<Parsed> {
  const extract = new Extract();
  yield* parseXml(text, "osm", (element, ancestors) => {
    if (ancestors.length > 1) return false;
    const { name, attributes, line } = element;
    const tags = (): Tags =>
      Object.fromEntries(childrenNamed(element, "tag").map(({ attributes: { k, v } }) => [k, v]));
    if (attributes.visible === "false" || attributes.action === "delete")
      extract.tally.add("deleted element(s)");
    else if (name === "node") extract.node(attributes.id, attributes, line);
    else if (name === "relation") extract.relation(tags());
    else if (name === "way") {
      const points = childrenNamed(element, "nd").map((point) => point.attributes);
      for (const point of points) if (point.lat) extract.node(point.ref, point, line);
      extract.way(
        points.map(({ ref = "" }) => ref),
        tags(),
        line,
      );
    } else if (name === "remark") throw errorAt(line, "osm-remark", { remark: element.text.trim() });
    else if (!/^(bounds?|note|meta)$/.test(name)) extract.tally.add("other element(s)");
    return true;
  });
  return yield* extract.finish(options);
}

export function tagsOf(value: Data | undefined): Tags {
  const entries = Object.entries(isFields(value) ? value : {});
  return Object.fromEntries(
    entries.flatMap(([key, tag]) => (typeof tag === "object" ? [] : [[key, String(tag)]])),
  );
}

export function isOsmData({ elements }: Fields): boolean {
  return Array.isArray(elements) && elements.some((item) => isFields(item) && item.type === "way");
}

export function* readOsmData({ elements }: Fields, options: ReadOptions): Work<Parsed> {
  const extract = new Extract();
  yield* eachOf(elements as Data[], (item) => {
    const { type, nodes, geometry, tags } = isFields(item) ? item : ({} as Fields);
    const line = lineOf(item);
    if (type === "node") extract.node(tagsOf(item).id, tagsOf(item), line);
    else if (type === "relation") extract.relation(tagsOf(tags));
    else if (type === "way" && Array.isArray(nodes)) {
      const ids = nodes.map((node) => (typeof node === "object" ? "" : String(node)));
      for (const [at, point] of Array.isArray(geometry) ? geometry.entries() : [])
        if (isFields(point)) extract.node(ids[at], tagsOf(point), line);
      extract.way(ids, tagsOf(tags), line);
    } else extract.tally.add("other element(s)");
  });
  return yield* extract.finish(options);
}
