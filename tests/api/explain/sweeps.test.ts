// Each claim of each sentence of the searches that have no frontier.
import { expect, test } from "vitest";
import { narrate, plain } from "../../../web/explain/index.ts";
import { graphs } from "../negative/reference.ts";
import type { Facts } from "./claims/facts.ts";
import { clausesOf, judge, type Rule } from "./claims/grammar.ts";
import { referenceOf, sweepRules } from "./claims/sweeps.ts";
import { stopsOf, subjectFor } from "./searches.ts";

test("every claim is true, and would not be with another name or number", async () => {
  const samples = new Map<Rule, [string, Facts[]]>();
  const faults: string[] = [];
  for (const [at, graph] of graphs(90, 5).entries()) {
    const reference = referenceOf(graph);
    const ends = { start: "A", ...(at % 4 > 0 && { goal: graph.nodes.at(-1)?.id }) };
    for (const algorithm of ["bellman-ford", "floyd"] as const) {
      const searches = [{ algorithm, ...(at % 9 === 0 && { limit: 2 }) }];
      const subject = await subjectFor({ version: 1, graph, ...ends, searches });
      for (let position = 0; position <= subject.timeline.recorded; position++) {
        const step = subject.timeline
          .events(position)
          .map((event) => ({ ...subject, ...reference, position, event }) as unknown as Facts);
        const told = [
          { ...narrate(subject, position), events: step },
          ...stopsOf(subject, position).map(({ sentence, event }) => ({
            sentence,
            events: [step[event.index]],
          })),
        ];
        for (const { sentence, events } of told) {
          for (const clause of clausesOf(plain(sentence))) {
            const verdict = judge(sweepRules, clause, events);
            if (typeof verdict !== "string") samples.set(verdict, [clause, events]);
            else
              faults.push(
                `${algorithm}, step ${position}, ${verdict}: ${clause} in ${JSON.stringify(graph)}`,
              );
          }
        }
      }
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);

  expect(sweepRules.filter((rule) => !samples.has(rule)).map(({ words }) => words)).toEqual([]);
  for (const [clause, events] of samples.values()) {
    for (const { 0: part, index } of clause.matchAll(/\d+(\.\d+)?|(?<!\p{L})\p{Lu}(?!\p{L})/gu)) {
      const other = /\d/.test(part) ? String(Number(part) + 100) : "Z";
      const changed = clause.slice(0, index) + other + clause.slice(index + part.length);
      expect(judge(sweepRules, changed, events), changed).toBeTypeOf("string");
    }
  }
}, 60_000);
