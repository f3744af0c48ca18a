// After "No path" in a file that was read as directed.
import { html } from "lit";
import { until } from "lit/directives/until.js";
import { costBothWays } from "../../engine/both-ways.ts";
import type { Result } from "../../engine/results.ts";
import { formatNumber } from "../../explain/index.ts";
import { setDirected } from "../../kinds/graph/edits.ts";
import { isKind } from "../../kinds/index.ts";
import type { Lane } from "../session/lane.ts";
import type { Session } from "../session.ts";

const hints = new WeakMap<Result, Promise<unknown>>();

export function bothWaysHint(session: Session, { verdict, options }: Lane): unknown {
  const { scene, view } = session;
  if (verdict?.result.status !== "no-path" || !view.origin || !isKind(scene, "graph")) return null;
  const { reading } = view.origin;
  const act = () => session.attempt(() => session.edit(setDirected(scene, false)));
  const hint =
    hints.get(verdict.result) ??
    session.jobs
      .run("Trying the edges both ways", (job) => costBothWays(scene, reading, options, job))
      .then(
        (cost) =>
          cost === null
            ? null
            : html`<span>With the edges read both ways, it costs ${formatNumber(cost)}.
              <button type="button" class="link" @click=${act}>Read them both ways</button></span>`,
        // It is only a hint, and may be cancelled.
        () => null,
      );
  hints.set(verdict.result, hint);
  return until(hint, null);
}
