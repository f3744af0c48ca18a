height, width = map(int, input().split())
grid = [list(input()) for _ in range(height)]
for r in range(height):
    for c in range(width):
        if grid[r][c] == "S":
            start = (r, c)
        if grid[r][c] == "G":
            goal = (r, c)


def bfs():
    visited = [[False] * width for _ in range(height)]
    visited[start[0]][start[1]] = True
    queue = [[start]]
    while queue:
        path = queue.pop(0)
        r, c = path[-1]
        print("visiting", (r, c))
        if (r, c) == goal:
            return path
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < height and 0 <= nc < width and grid[nr][nc] != "#":
                row = visited[nr]
                if not row[nc]:
                    row[nc] = True
                    queue.append(path + [(nr, nc)])
    return None


path = bfs()
if path is None:
    print("No path")
else:
    for r, c in path:
        print(r, c)
