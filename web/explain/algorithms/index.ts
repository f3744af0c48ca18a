import type { Algorithm } from "../../scene/types.ts";
import type { Description } from "../description.ts";
import { astar } from "./astar.ts";
import { beam } from "./beam.ts";
import { bellmanFord } from "./bellman-ford.ts";
import { bfs } from "./bfs.ts";
import { dfbnb } from "./dfbnb.ts";
import { dfs } from "./dfs.ts";
import { dijkstra } from "./dijkstra.ts";
import { floyd } from "./floyd.ts";
import { greedy } from "./greedy.ts";
import { hill } from "./hill.ts";
import { ida } from "./ida.ts";
import { ids } from "./ids.ts";
import { jps } from "./jps.ts";
import { theta } from "./theta.ts";

/** In the order in which the page offers them. */
export const descriptions: Readonly<Record<Algorithm, Description>> = {
  bfs,
  dfs,
  greedy,
  dijkstra,
  astar,
  jps,
  theta,
  ida,
  "bellman-ford": bellmanFord,
  floyd,
  ids,
  hill,
  beam,
  dfbnb,
};
