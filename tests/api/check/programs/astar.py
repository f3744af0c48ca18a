import heapq
import math
import sys

DIAGONALS = "diagonals" in sys.argv

height, width = map(int, input().split())
grid = [input() for _ in range(height)]
where = {grid[y][x]: (x, y) for y in range(height) for x in range(width)}
start, goal = where["S"], where["G"]

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]
if DIAGONALS:
    STEPS += [(1, 1), (1, -1), (-1, 1), (-1, -1)]


def is_open(x, y):
    return 0 <= x < width and 0 <= y < height and grid[y][x] != "#"


def neighbours(x, y):
    for dx, dy in STEPS:
        nx, ny = x + dx, y + dy
        if not is_open(nx, ny):
            continue
        cost = int(grid[ny][nx]) if grid[ny][nx].isdigit() else 1
        if dx and dy:
            if not (is_open(nx, y) and is_open(x, ny)):
                continue
            cost *= math.sqrt(2)
        yield (nx, ny), cost


def h(cell):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(dx, dy) + 0.414 * min(dx, dy) if DIAGONALS else dx + dy


frontier = [(0, start)]
g = {start: 0}
parent = {start: None}
closed = set()
while frontier:
    _, cell = heapq.heappop(frontier)
    if cell == goal:
        break
    if cell in closed:
        continue
    closed.add(cell)
    for other, cost in neighbours(*cell):
        if other in closed:
            continue
        new_g = g[cell] + cost
        if other not in g or new_g < g[other]:
            g[other] = new_g
            parent[other] = cell
            heapq.heappush(frontier, (new_g + h(other), other))

if goal in parent:
    path = [goal]
    while path[-1] != start:
        path.append(parent[path[-1]])
    for x, y in reversed(path):
        print(x, y)
else:
    print("no path")
