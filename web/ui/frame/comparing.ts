import { descriptions } from "../../explain/index.ts";
import { hasNegativeCost } from "../../kinds/index.ts";
import { defaults } from "../../scene/table.ts";
import type { Algorithm, Settings } from "../../scene/types.ts";
import { searchesOf } from "../session/searches.ts";
import type { Session } from "../session.ts";

/** The order in which algorithms join a comparison. */
const rivals: readonly Algorithm[] = ["astar", "dijkstra", "greedy", "bfs"];

function setSearches(session: Session, searches: readonly Settings[]): void {
  session.edit({ ...session.scene, searches });
}

/** Adds a search with the same rules as the active one, and an algorithm that is not on show yet. */
export function addSearch(session: Session): void {
  const searches = searchesOf(session.scene);
  const used = session.lanes.map(({ options }) => options.algorithm ?? defaults.algorithm);
  const hasGoal = session.timeline?.plan.goals.length !== 0;
  const isNegative = hasNegativeCost(session.scene);
  const offered = [...rivals, ...session.view.algorithms].filter(
    (name) =>
      session.view.algorithms.includes(name) &&
      (hasGoal || descriptions[name].runsWithoutGoal) &&
      (!isNegative || descriptions[name].sweeps),
  );
  const algorithm = offered.find((name) => !used.includes(name)) ?? used[0] ?? defaults.algorithm;
  const { mistake: _mistake, bidirectional: _bidirectional, ...shared } = searches[session.activeIndex] ?? {};
  setSearches(session, [...searches, { ...shared, algorithm }]);
  session.activate(searches.length);
}

export function removeSearch(session: Session, index: number): void {
  const active = session.activeIndex;
  setSearches(
    session,
    searchesOf(session.scene).filter((_, other) => other !== index),
  );
  if (index < active) session.activate(active - 1);
}

/** Starts a comparison, or ends it and keeps the active search. */
export function toggleComparison(session: Session): void {
  const searches = searchesOf(session.scene);
  if (searches.length === 1) addSearch(session);
  else
    setSearches(
      session,
      searches.filter((_, index) => index === session.activeIndex),
    );
}
