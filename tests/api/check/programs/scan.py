# Dijkstra with no heap, from the goal backwards, and with eight moves that may pass one wall.
import sys

rows = sys.stdin.read().split()[2:]
cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "#"}
ends = {letter: cell for cell, letter in cells.items()}
left = dict.fromkeys(cells, float("inf"))
left[ends["G"]] = 0
onwards = {}
while left:
    x, y = min(left, key=left.get)
    cost = left.pop((x, y))
    entering = int(cells[x, y]) if cells[x, y].isdigit() else 1
    for a in x - 1, x, x + 1:
        for b in y - 1, y, y + 1:
            total = cost + entering * ((a - x) ** 2 + (b - y) ** 2) ** 0.5
            if (a, b) in left and ((a, y) in cells or (x, b) in cells) and total < left[a, b]:
                left[a, b] = total
                onwards[a, b] = x, y

cell = ends["S"] if ends["S"] in onwards else print("no path")
while cell:
    print(*cell)
    cell = onwards.get(cell)
