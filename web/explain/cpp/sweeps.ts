// Bellman-Ford and Floyd-Warshall in C++.
import { code, type SearchWriter } from "../listing.ts";
import { parents } from "./searches.ts";

const negativeCycle = `void negative_cycle() {
  fputs("negative cycle\\n", stderr);
  exit(1);
}
`;

const answer = (costs: string): string => `  int best = -1;
  for (int n = 0; n < N; n++)
    if (is_goal(n) && ${costs}[n] < (best == -1 ? INF : ${costs}[best])) best = n;
  return path_to(best);
}`;

export const bellmanFord: SearchWriter = () =>
  code(
    parents,
    negativeCycle,
    `Path search() {
  vector<double> g(N, INF);
  g[START] = 0;
  bool changed = true;
  for (int pass = 1; changed; pass++) {
    changed = false;
    for (int n = 0; n < N; n++)
      for (int m : neighbours(n))
        if (g[n] + cost(n, m) < g[m]) {
          if (pass == N) negative_cycle();
          g[m] = g[n] + cost(n, m);
          parent[m] = n;
          changed = true;
        }
  }`,
    answer("g"),
  );

export const floyd: SearchWriter = () =>
  code(
    parents,
    negativeCycle,
    `Path search() {
  vector d(N, vector<double>(N, INF));
  // The last but one node of each pair's path.
  vector before(N, vector<int>(N, -1));
  for (int i = 0; i < N; i++) {
    d[i][i] = 0;
    for (int j : neighbours(i))
      if (cost(i, j) < d[i][j]) d[i][j] = cost(i, j), before[i][j] = i;
  }
  for (int k = 0; k < N; k++) {
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++)
        if (d[i][k] + d[k][j] < d[i][j]) {
          d[i][j] = d[i][k] + d[k][j];
          before[i][j] = before[k][j];
        }
    for (int i = 0; i < N; i++)
      if (d[i][i] < 0) negative_cycle();
  }
  // The tables hold every pair. This is the start's row.
  parent = before[START];`,
    answer("d[START]"),
  );
