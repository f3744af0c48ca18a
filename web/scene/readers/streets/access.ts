// Who may use a street, and which way, by OpenStreetMap's tags.
import type { Travel } from "../../reading.ts";
import type { Street } from "../../types.ts";

export type Tags = Readonly<Record<string, string | undefined>>;

const forCars =
  /^((motorway|trunk|primary|secondary|tertiary)(_link)?|unclassified|residential|living_street|service|road)$/;
const notForFeet = /^(motorway(_link)?|busway|bus_guideway|raceway)$/;
const unbuilt = /^(construction|proposed|planned|abandoned|razed|no)$/;

/** A line with no `highway` tag is open to all. The tag that is most particular decides. */
export function isOpenTo(travel: Travel, tags: Tags): boolean {
  const { highway } = tags;
  if (travel === "any") return true;
  const own = travel === "walking" ? tags.foot : (tags.motorcar ?? tags.motor_vehicle ?? tags.vehicle);
  if (/^(no|private|use_sidepath)$/.test(own ?? tags.access ?? "") || unbuilt.test(highway ?? ""))
    return false;
  if (travel === "driving" && (tags.area === "yes" || /^(reversible|alternating)$/.test(tags.oneway ?? "")))
    return false;
  if (highway === undefined || /^(yes|designated|permissive)$/.test(own ?? "")) return true;
  return travel === "walking" ? !notForFeet.test(highway) : forCars.test(highway);
}

/** For a car: 1 if it may only follow the line, -1 if it may only go against it, and otherwise 0. */
export function oneWayOf({ oneway, highway, junction }: Tags): number {
  if (oneway === undefined)
    return Number(highway === "motorway" || /^(roundabout|circular)$/.test(junction ?? ""));
  return /^(-1|reverse)$/.test(oneway) ? -1 : Number(/^(yes|true|1)$/i.test(oneway));
}

export function sizeOf({ highway = "road" }: Tags): Street["size"] {
  if (/^(motorway|trunk|primary|secondary)$/.test(highway)) return "main";
  return forCars.test(highway) && highway !== "service" ? "street" : "path";
}
