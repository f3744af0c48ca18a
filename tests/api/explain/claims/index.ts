// Every clause that a sentence can have, and what must be so for it to be true.

import { choices, staleEntries } from "./choices.ts";
import { bothEnds, loop } from "./ends.ts";
import type { Rule } from "./grammar.ts";
import { neighbours, rounds, strides, summaries } from "./neighbours.ts";
import { treeSearches } from "./trees.ts";

export const rules: Rule[] = [
  choices,
  staleEntries,
  neighbours,
  summaries,
  rounds,
  strides,
  treeSearches,
  bothEnds,
  loop,
].flat();
