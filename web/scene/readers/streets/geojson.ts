// The lines of a GeoJSON file. They meet where they share a position.
import { inRuns, type Work } from "../../../jobs/work.ts";
import type { ReadOptions } from "../../reading.ts";
import { quote } from "../../wording.ts";
import { type Data, type Fields, isFields, lineOf, nameOf } from "../nested/data.ts";
import { errorAt, type Parsed } from "../parsed.ts";
import { Tally } from "../tally.ts";
import type { Tags } from "./access.ts";
import { isOnGlobe, type Spot } from "./globe.ts";
import { osmCredit, readNetwork, type Way } from "./network.ts";
import { tagsOf } from "./osm.ts";

const heeded = /^(highway|name|oneway|junction|access|foot|motorcar|motor_vehicle|vehicle|area)$/;

export function isGeoJson({ type }: Fields): boolean {
  return (
    typeof type === "string" &&
    /^(Feature|(Feature|Geometry)Collection|(Multi)?(LineString|Point|Polygon))$/.test(type)
  );
}

export function* readGeoJson(file: Fields, options: ReadOptions): Work<Parsed> {
  const tally = new Tally();
  const known = new Map<string, Spot>();
  const ways: Way[] = [];
  const keys = new Set<string>();
  // RFC 7946 allows only longitude and latitude, but older files may name another system.
  if (file.crs && !/CRS84|4326|4269|4258/.test(JSON.stringify(file.crs)))
    throw errorAt(lineOf(file.crs), "not-on-globe");

  function spotAt(position: Data, line: number): Spot {
    const [lon, lat] = Array.isArray(position) ? position : [];
    if (typeof lon !== "number" || typeof lat !== "number" || !isOnGlobe(lon, lat))
      throw errorAt(line, "not-on-globe");
    const key = `${lon} ${lat}`;
    const spot = known.get(key) ?? { id: String(known.size + 1), lon, lat };
    known.set(key, spot);
    return spot;
  }
  const listOf = (value: Data | undefined): Data[] => (Array.isArray(value) ? value : []);
  function add(item: Data | undefined, tags: Tags = {}): void {
    const {
      type = null,
      coordinates,
      geometry,
      geometries,
      properties,
    } = isFields(item) ? item : ({} as Fields);
    const line = lineOf(item);
    if (type === null) tally.add("feature(s) with no shape");
    else if (type === "Feature") add(geometry, tagsOf(properties));
    else if (type === "GeometryCollection") for (const part of listOf(geometries)) add(part, tags);
    else if (type === "LineString" || type === "MultiLineString") {
      for (const positions of type === "LineString" ? [coordinates] : listOf(coordinates)) {
        const spots = listOf(positions).map((position) => spotAt(position, line));
        if (spots.length > 1) ways.push({ spots, tags, line });
        else tally.add("line(s) of no length");
      }
    } else tally.add(`${quote(nameOf(type))} shape(s)`);
  }
  const features = file.type === "FeatureCollection" ? listOf(file.features) : [file];
  yield* inRuns(
    features.length,
    (from, to) => features.slice(from, to).forEach((item) => void add(item)),
    512,
  );

  // Beside OpenStreetMap's streets, the other lines are rivers, railways and the like.
  const tagged = ways.filter(({ tags }) => tags.highway);
  const streets = tagged.length > 0 ? tagged : ways;
  tally.add("line(s) other than streets", ways.length - streets.length);
  for (const tags of new Set(streets.map((way) => way.tags))) for (const key in tags) keys.add(key);
  const { copyright, attribution = copyright } = tagsOf(file);
  const isOsm = tagged.length > 0 || keys.has("osm_id") || /openstreetmap/i.test(attribution ?? "");
  const parsed = yield* readNetwork(streets, tally, options, isOsm ? osmCredit : attribution);
  for (const key of keys) if (!heeded.test(key)) parsed.leftOut?.push({ what: `the property ${quote(key)}` });
  return parsed;
}
