// Holds a heuristic against the true remaining costs.

import type { AuditFault, AuditHandle } from "#core";
import { finish } from "../jobs/work.ts";
import { kindOf } from "../kinds/index.ts";
import { inputError } from "../scene/input-error.ts";
import { type AuditValue, auditValues } from "../scene/table.ts";
import type { Options } from "../scene/types.ts";
import type { AuditReport, Closeness, Inconsistency, Overestimate } from "./audit-report.ts";
import type { NodeIndex, Plan, World } from "./contract.ts";
import { nodesAtOnce } from "./handles.ts";
import { inCore, requireAnyGoal } from "./world.ts";

export type { AuditValue };

/** The values are known by then, so many nodes take little time. */
const heatAtOnce = 16_384;

/** A finished audit. It outlives its world. */
export class Audit {
  readonly plan: Plan;
  /** Its nodes are this world's. Where states are made on demand it is the audit's own, so no search is burdened with them. */
  readonly world: World;
  #closeness: Closeness | undefined;
  readonly #ownsWorld: boolean;
  readonly #handle: AuditHandle;

  /** Yields the share that is done. `liveWorld` gives a live world of the same map each time. */
  static *of(liveWorld: () => World, options: Options = {}): Generator<number, Audit> {
    const world = liveWorld();
    requireAnyGoal(world, options);
    const { goal, goals } = options.goal !== undefined || options.goals ? options : world.scene;
    if (goal === null || (goal ?? goals?.[0]) === undefined) throw inputError("audit-needs-goal");
    // An audit has no use for a start, but a plan needs one.
    const search = world.asPlainAstar({ ...options, start: kindOf(world.scene).anyPlace(world.scene) });
    yield* world.preparing(search);
    const audit = new Audit(liveWorld(), search);
    let isComplete = false;
    try {
      while (!audit.#handle.advance(nodesAtOnce)) yield audit.#handle.progress();
      if (audit.#ownsWorld)
        audit.#closeness = audit.#measure(yield* audit.heat("h"), finish(audit.heat("true")));
      isComplete = true;
      return audit;
    } finally {
      if (!isComplete) audit.dispose();
    }
  }

  private constructor(world: World, search: Options) {
    this.plan = world.plan(search);
    const { heuristic, goals } = this.plan;
    const whole = kindOf(world.scene).withAllStates?.(
      world.scene,
      goals.map((goal) => world.placeOf(goal)),
    );
    this.#ownsWorld = whole !== undefined;
    this.world = whole ? world.withScene(whole) : world;
    const inner = inCore(this.world);
    this.#handle = new inner.core.AuditHandle(inner.planned(whole ? { heuristic } : search).handle);
  }

  #measure(hs: Float32Array, costs: Float32Array): Closeness {
    let [boards, farthest, sumOfH, sumOfCosts, exact, worst] = [0, 0, 0, 0, 0, -1];
    costs.forEach((cost, node) => {
      if (cost === Number.POSITIVE_INFINITY) return;
      boards++;
      farthest = Math.max(farthest, cost);
      sumOfH += hs[node];
      sumOfCosts += cost;
      if (hs[node] === cost) exact++;
      if (worst < 0 || cost - hs[node] > costs[worst] - hs[worst]) worst = node;
    });
    return {
      boards,
      farthest,
      meanH: sumOfH / boards,
      meanTrueCost: sumOfCosts / boards,
      exact,
      worst: { node: this.world.placeOf(worst), h: hs[worst], trueCost: costs[worst] },
    };
  }

  report(): AuditReport {
    const { admissible, consistent, overestimateCount, inconsistencyCount, unreachable } =
      this.#handle.summary();
    return {
      admissible,
      consistent,
      heuristic: this.plan.estimate === "formula" ? this.plan.heuristic : this.plan.estimate,
      scale: this.plan.estimateScale,
      overestimateCount,
      overestimates: this.#faults(this.#handle.worst(false)) as Overestimate[],
      inconsistencyCount,
      inconsistencies: this.#faults(this.#handle.worst(true)) as Inconsistency[],
      unreachable,
      ...(this.#closeness && { closeness: this.#closeness }),
    };
  }

  /** The nodes that overestimate, and both ends of each inconsistent move. */
  marks(): { nodes: Int32Array; moves: Int32Array } {
    return { nodes: this.#handle.marks(false).slice(), moves: this.#handle.marks(true).slice() };
  }

  /** One value for each node: NaN on a wall, and an infinite true cost where no goal can be reached. */
  *heat(value: AuditValue): Generator<number, Float32Array> {
    const heat = new Float32Array(this.world.nodeCount);
    for (let first = 0; first < heat.length; first += heatAtOnce) {
      if (first > 0) yield first / heat.length;
      heat.set(this.#handle.heat(auditValues.indexOf(value), first, heatAtOnce), first);
    }
    return heat;
  }

  inspect(node: NodeIndex): { h: number; trueCost: number; faults: (Overestimate | Inconsistency)[] } {
    const value = (which: AuditValue): number => this.#handle.value(auditValues.indexOf(which), node);
    return { h: value("h"), trueCost: value("true"), faults: this.#faults(this.#handle.faultsOf(node)) };
  }

  dispose(): void {
    this.#handle.delete();
    if (this.#ownsWorld) this.world.dispose();
  }

  #faults(faults: AuditFault[]): (Overestimate | Inconsistency)[] {
    return faults.map(({ node, to, cost, h, hTo }) => {
      const from = this.world.placeOf(node);
      if (to < 0) return { node: from, h, trueCost: cost };
      return { from, to: this.world.placeOf(to), cost, hFrom: h, hTo };
    });
  }
}

export function audit(world: World, options?: Options): AuditReport {
  const work = finish(Audit.of(() => world, options));
  try {
    return work.report();
  } finally {
    work.dispose();
  }
}
