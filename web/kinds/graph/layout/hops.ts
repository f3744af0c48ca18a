// A first sketch of a graph from the number of edges between its nodes, in time linear in its size.

import type { Work } from "../../../jobs/work.ts";
import type { Wiring } from "../wiring.ts";

/** One connected part of a graph. All its arrays are in the order of `members`. */
export interface Component {
  members: Int32Array;
  /** Members spread as far apart as can be, each with its number of edges to every member. */
  pivots: { member: number; hops: Int32Array }[];
  /** Calls back with each pair of neighbouring members, once for each edge. */
  eachEdge(visit: (a: number, b: number) => void): void;
}

/** Each node's neighbours, last edge first. With `isOneWay`, only those that its edges lead to. */
export function adjacency(
  count: number,
  { from, to }: Wiring,
  isOneWay = false,
): { first: Int32Array; neighbours: Int32Array } {
  const first = new Int32Array(count + 1);
  for (const ends of isOneWay ? [from] : [from, to])
    for (let edge = 0; edge < ends.length; edge++) first[ends[edge]]++;
  for (let node = 1; node <= count; node++) first[node] += first[node - 1];
  const neighbours = new Int32Array(2 * from.length);
  for (let edge = 0; edge < from.length; edge++) {
    neighbours[--first[from[edge]]] = to[edge];
    if (!isOneWay) neighbours[--first[to[edge]]] = from[edge];
  }
  return { first, neighbours };
}

/** Yields each part, and `undefined` between the steps of finding one. */
export function* componentsOf(
  count: number,
  wiring: Wiring,
  mostPivots: number,
): Generator<Component | undefined> {
  const { first, neighbours } = adjacency(count, wiring);
  const depth = new Int32Array(count).fill(-1);
  const queue = new Int32Array(count);
  const memberOf = new Int32Array(count);

  function flood(source: number): number {
    let length = 1;
    queue[0] = source;
    depth[source] = 0;
    for (let head = 0; head < length; head++) {
      const node = queue[head];
      for (let at = first[node]; at < first[node + 1]; at++) {
        if (depth[neighbours[at]] >= 0) continue;
        depth[neighbours[at]] = depth[node] + 1;
        queue[length++] = neighbours[at];
      }
    }
    return length;
  }

  for (let seed = 0; seed < count; seed++) {
    if (depth[seed] >= 0) continue;
    const members = queue.slice(0, flood(seed));
    const pivots: Component["pivots"] = [];
    const nearest = new Int32Array(members.length).fill(count);
    for (let member = 0; pivots.length < Math.min(mostPivots, members.length); ) {
      yield;
      for (const node of members) depth[node] = -1;
      flood(members[member]);
      const hops = members.map((node) => depth[node]);
      pivots.push({ member, hops });
      for (let at = 0; at < hops.length; at++) nearest[at] = Math.min(nearest[at], hops[at]);
      for (let at = 0; at < hops.length; at++) if (nearest[at] > nearest[member]) member = at;
    }
    members.forEach((node, member) => {
      memberOf[node] = member;
    });
    const eachEdge: Component["eachEdge"] = (visit) =>
      members.forEach((node, member) => {
        for (let at = first[node]; at < first[node + 1]; at++) {
          if (memberOf[neighbours[at]] > member) visit(member, memberOf[neighbours[at]]);
        }
      });
    yield { members, pivots, eachEdge };
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

function addTo(sum: Float64Array, addend: Float64Array, factor: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += addend[at] * factor;
}

/** Pivot MDS (Brandes and Pich): the two main axes of the members' squared distances to the pivots. */
export function* sketch({ members, pivots }: Component): Work<[xs: Float64Array, ys: Float64Array]> {
  const columns: Float64Array[] = [];
  for (const { hops } of pivots) {
    const squares = new Float64Array(hops).map((count) => count * count);
    const mean = squares.reduce((sum, value) => sum + value) / squares.length;
    columns.push(squares.map((value) => mean - value));
    yield;
  }
  const means = new Float64Array(members.length);
  for (const column of columns) addTo(means, column, 1 / columns.length);
  for (const column of columns) addTo(column, means, -1);
  const products = columns.map((a) => Float64Array.from(columns, (b) => dot(a, b)));

  yield;

  const axes: Float64Array[] = [];
  const nextAxis = (): Float64Array => {
    let axis = Float64Array.from(columns, (_, at) => 1 / (1 + ((at + axes.length) % columns.length)));
    for (let round = 0; round < 5 * columns.length; round++) {
      const next = Float64Array.from(products, (row) => dot(row, axis));
      for (const earlier of axes) addTo(next, earlier, -dot(next, earlier));
      const length = Math.sqrt(dot(next, next));
      axis = next.map((value) => (length > 1e-6 ? value / length : 0));
    }
    axes.push(axis);
    const coordinates = new Float64Array(members.length);
    for (const [at, column] of columns.entries()) addTo(coordinates, column, axis[at]);
    // Projecting squared distances squares the drawing's proportions too.
    const stretch = dot(coordinates, coordinates) ** 0.25 || 1;
    return coordinates.map((value) => value / stretch);
  };
  return [nextAxis(), nextAxis()];
}
