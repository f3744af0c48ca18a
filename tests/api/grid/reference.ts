// A grid with a plain Dijkstra, which shares nothing with the core.
export function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(random() * count);
  return { random, below, pick: (list) => list[below(list.length)] };
}

export function plainGrid({ width, height, costs, moves = 4, corners = "never", diagonalCost = Math.SQRT2 }) {
  const isOpen = (x, y) => x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] < Infinity;

  /** Infinity if there is no such move. */
  function moveCost(x, y, toX, toY) {
    const [dx, dy] = [Math.abs(toX - x), Math.abs(toY - y)];
    if (Math.max(dx, dy) !== 1 || !isOpen(x, y) || !isOpen(toX, toY)) return Infinity;
    if (dx + dy === 1) return costs[toY * width + toX];
    const openSides = Number(isOpen(toX, y)) + Number(isOpen(x, toY));
    const needed = corners === "never" ? 2 : corners === "one-wall" ? 1 : 0;
    return moves === 8 && openSides >= needed ? diagonalCost * costs[toY * width + toX] : Infinity;
  }

  /** Every cell's cost from an end, or to it. */
  function distances([endX, endY], isTowards = false) {
    const best = new Float64Array(width * height).fill(Infinity);
    if (!isOpen(endX, endY)) return best;
    const waiting = [endY * width + endX];
    best[waiting[0]] = 0;
    while (waiting.length > 0) {
      let first = 0;
      for (let at = 1; at < waiting.length; at++) if (best[waiting[at]] < best[waiting[first]]) first = at;
      const cell = waiting[first];
      waiting[first] = waiting[waiting.length - 1];
      waiting.pop();
      const x = cell % width;
      const y = (cell - x) / width;
      for (let toY = y - 1; toY <= y + 1; toY++) {
        for (let toX = x - 1; toX <= x + 1; toX++) {
          const cost = best[cell] + (isTowards ? moveCost(toX, toY, x, y) : moveCost(x, y, toX, toY));
          const to = toY * width + toX;
          if (!(cost < best[to])) continue;
          if (best[to] === Infinity) waiting.push(to);
          best[to] = cost;
        }
      }
    }
    return best;
  }

  function pathCost(path) {
    let cost = 0;
    for (let at = 2; at < path.length; at += 2)
      cost += moveCost(path[at - 2], path[at - 1], path[at], path[at + 1]);
    return cost;
  }

  return { moveCost, distances, pathCost };
}

export const isClose = (a, b) => a === b || Math.abs(a - b) <= 1e-8 * Math.min(a, b);
