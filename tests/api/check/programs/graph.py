import heapq
import sys

INF = float("inf")

n, m, s, t = map(int, input().split())
edges = [[] for _ in range(n)]
for _ in range(m):
    u, v, cost = map(int, input().split())
    edges[u].append((v, cost))
h = list(map(int, input().split())) if "estimates" in sys.argv else [0] * n


def search():
    dist = [INF] * n
    dist[s] = 0
    queue = [(h[s], 0, s, [s])]
    closed = set()
    while queue:
        _, d, u, path = queue[0]
        heapq.heappop(queue)
        if d > dist[u]:
            continue
        if u == t:
            return path
        closed.add(u)
        for v, cost in edges[u]:
            if d + cost < dist[v]:
                dist[v] = d + cost
                heapq.heappush(queue, (dist[v] + h[v], dist[v], v, path + [v]))
    return ["no path"]


print(*search(), sep="\n")
