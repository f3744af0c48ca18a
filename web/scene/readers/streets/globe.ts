// From longitude and latitude to metres.
import type { Point } from "../../../canvas/frame.ts";

export interface Spot {
  id: string;
  lon: number;
  lat: number;
}

/** The Earth's mean radius, in metres. */
const radius = 6_371_009;
const radians = Math.PI / 180;
const { sin, cos } = Math;

export function isOnGlobe(lon: number, lat: number): boolean {
  return Math.abs(lon) <= 360 && Math.abs(lat) <= 90;
}

/** Along a great circle. */
export function metresBetween(a: Spot, b: Spot): number {
  const [north, east] = [sin(((b.lat - a.lat) * radians) / 2), sin(((b.lon - a.lon) * radians) / 2)];
  const share = north ** 2 + cos(a.lat * radians) * cos(b.lat * radians) * east ** 2;
  return 2 * radius * Math.asin(Math.min(1, Math.sqrt(share)));
}

/**
 * The globe as seen from far above the middle spot, with north up. No distance grows by it, so a straight line on the
 * map never overestimates. It is `undefined` for spots so far apart that some would be out of sight.
 */
export function viewFromAbove(spots: readonly Spot[]): ((spot: Spot) => Point) | undefined {
  const middle = spots[spots.length >> 1];
  if (spots.some((spot) => metresBetween(middle, spot) > radius)) return undefined;
  const [up, out] = [sin(middle.lat * radians), cos(middle.lat * radians)];
  return (spot) => {
    const [lat, lon] = [spot.lat * radians, (spot.lon - middle.lon) * radians];
    return [radius * cos(lat) * sin(lon), radius * (up * cos(lat) * cos(lon) - out * sin(lat))];
  };
}

export function onWorldMap({ lon, lat }: Spot): Point {
  return [radius * lon * radians, -radius * lat * radians];
}
