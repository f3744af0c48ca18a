// A scene inside wasm, and the ways to search it.

import type { FlowHandle, PackedOptions, PlanHandle, TimelineHandle } from "#core";
import { atOnce, finish } from "../jobs/work.ts";
import { kindOf, mapOf } from "../kinds/index.ts";
import { goalsOf } from "../scene/ends.ts";
import { inputError } from "../scene/input-error.ts";
import { doubts, estimates, type FullSettings, moveFields, numbersOf } from "../scene/table.ts";
import type { Options, Place, Scene, Settings } from "../scene/types.ts";
import { readAnswer } from "./answer.ts";
import type { Flow, Guarantee, NodeIndex, Plan, Run, Timeline, World } from "./contract.ts";
import { type Core, loadCore } from "./core.ts";
import { advancing, asCount, checked, disposedError, readRows } from "./handles.ts";
import type { Places } from "./places.ts";
import { changesOf, Packer, type Request, visitsAll } from "./request.ts";
import type { Result } from "./results.ts";
import { SharedMap } from "./shared-map.ts";
import { CoreTimeline } from "./timeline.ts";
import { TourTimeline } from "./tour.ts";

/** The scene must have been checked. */
export async function createWorld(scene: Scene, pace = atOnce): Promise<World> {
  const core = await loadCore();
  return new CoreWorld(core, scene, await pace.run(SharedMap.of(core, scene), "Building the map"));
}

/** For the engine's other modules, which pass handles to bindings of their own. */
export function inCore(world: World): CoreWorld {
  return world as CoreWorld;
}

/** For work that makes small maps like this one. */
export function requireMap(world: World, options?: Options): void {
  if (kindOf(world.scene).makesStates) throw inputError("needs-map");
  requireAnyGoal(world, options);
}

export function requireAnyGoal({ scene }: World, options: Options = {}): void {
  if (visitsAll(scene, options)) throw inputError("needs-any-goal");
}

const move = numbersOf(moveFields);

/** With more states than this from earlier searches, an edit starts afresh. */
const mostKeptStates = 400_000;

type Maker = "makePlan" | "makeMovementPlan";

class CoreWorld implements World {
  readonly core: Core;
  readonly scene: Scene;
  readonly #map: SharedMap;
  readonly #packer: Packer;
  #isDisposed = false;
  /** The page asks several things about one plan in a row, and many goals take time to index. */
  #last: { key: string; handle: PlanHandle } | null = null;
  /** By their rules, which the searches of a comparison need not share. */
  readonly #flows = new Map<string, FlowHandle>();

  constructor(core: Core, scene: Scene, map = finish(SharedMap.of(core, scene))) {
    this.core = core;
    this.scene = scene;
    this.#map = map;
    this.#packer = new Packer(scene, map.places);
  }

  get places(): Places {
    return this.#map.places;
  }

  get nodeCount(): number {
    return this.#map.places.nodeCount;
  }

  placeOf(node: NodeIndex): Place {
    return this.#map.places.placeOf(node);
  }

  nodeOf(place: Place): NodeIndex {
    return this.#map.places.nodeOf(place);
  }

  withScene(scene: Scene): World {
    const isCluttered = this.places.forgetFrom && this.nodeCount > mostKeptStates;
    const isSameMap = mapOf(scene) === mapOf(this.scene) && !this.#isDisposed && !isCluttered;
    const world = new CoreWorld(this.core, scene, isSameMap ? this.#map.share() : undefined);
    if (!isSameMap && !this.#isDisposed) world.#map.handle.inherit(this.#map.handle);
    return world;
  }

  optionsOf(searchIndex: number): Options {
    const searches = this.scene.searches ?? [];
    const hidden: Settings = Object.fromEntries(
      Object.keys(searches[0] ?? {}).map((key) => [key, undefined]),
    );
    return { ...hidden, ...searches[searchIndex] };
  }

  /** The world owns the handle, which is good until the next call on this world. */
  planned(options: Options = {}): { plan: Plan; handle: PlanHandle } {
    const request = this.#packer.request(options);
    const handle = this.#keptPlan(request);
    const effective = handle.effective();
    const landmarkNodes = [...effective.landmarkNodes];
    const plan: Plan = {
      ...this.#packer.unpack(effective.options, options),
      start: request.start,
      goals: request.goals,
      estimate: estimates[effective.estimate],
      estimateScale: effective.estimateScale,
      floorEstimate: estimates[effective.floorEstimate],
      landmarkNodes,
    };
    // In the order of the core's bits.
    if (plan.visit === "all") plan.goals = [...new Set(plan.goals)].sort((a, b) => a - b);
    return { plan, handle };
  }

  /** What the core made of these options. */
  unpack(packed: PackedOptions, options: Options): FullSettings {
    return this.#packer.unpack(packed, options);
  }

  plan(options?: Options): Plan {
    return this.planned(options).plan;
  }

  solve(options: Options = {}): Result {
    if (options.trace) return this.#trace(options);
    const request = this.#packer.request(options);
    this.#requireAlive();
    const { handle, places } = this.#map;
    const known = places.nodeCount;
    const numbers = this.core.solve(handle, request.numbers, request.heuristic);
    // With no answer, making the plan by itself throws the reason.
    if (numbers.length === 0) this.#makePlan(request);
    const result = readAnswer(numbers, places, request.goals.length > 0);
    places.forgetFrom?.(known);
    return result;
  }

  run(options?: Options): Run {
    const { plan, handle } = this.planned(options);
    const run = new this.core.RunHandle(handle);
    const release = this.#holdStates();
    return {
      advance: (budget) => {
        if (run.isDeleted()) throw disposedError("search");
        return run.advance(asCount(budget))
          ? readAnswer(run.answer(), this.#map.places, plan.goals.length > 0)
          : null;
      },
      dispose: () => {
        if (run.isDeleted()) return;
        run.delete();
        release?.();
      },
    };
  }

  /** `start` may make a timeline of some other search under the same plan. */
  record(
    options?: Options,
    start = (plan: PlanHandle): TimelineHandle => new this.core.TimelineHandle(plan),
  ): Timeline {
    const { plan, handle } = this.planned(options);
    if (plan.visit === "all") return new TourTimeline(start(handle), plan, this.#map.places, this.core);
    return new CoreTimeline(start(handle), plan, this.#map.places, this.core, this.#holdStates());
  }

  *preparing(options: Options = {}): Generator<number, void> {
    this.#requireAlive();
    const { numbers, heuristic } = this.#packer.request(options);
    yield* advancing(new this.core.PreparationHandle(this.#map.handle, numbers, heuristic), () => {});
  }

  guarantee(options?: Options): Guarantee {
    return finish(this.checkingGuarantee(options));
  }

  *checkingGuarantee(options: Options = {}): Generator<number, Guarantee> {
    // The remedy for a search that uses no h may be one that does.
    yield* this.preparing(this.asPlainAstar(options));
    const request = this.#packer.request(options);
    const check = new this.core.GuaranteeHandle(this.#keptPlan(request), request.numbers, request.heuristic);
    const verdict = yield* advancing(check, () => check.verdict());
    const unpack = (packed: PackedOptions) => this.#packer.unpack(packed, options);
    return {
      factor: Number.isNaN(verdict.factor) ? null : verdict.factor,
      doubts: verdict.doubts.map((doubt) => doubts[doubt]),
      fix: verdict.remedy ? changesOf(unpack(request), unpack(verdict.remedy)) : null,
    };
  }

  cheapestOptions(options: Options = {}): Options {
    this.#requireAlive();
    const { numbers, heuristic } = this.#packer.request(options);
    return this.#overlaid(options, this.core.cheapestOptions(this.#map.handle, numbers, heuristic));
  }

  asPlainAstar(options: Options = {}): Options {
    const { numbers, heuristic } = this.#packer.settings(options);
    return this.#overlaid(options, this.core.asPlainAstar(numbers, heuristic));
  }

  moves(node: NodeIndex, options: Options = {}): { node: NodeIndex; cost: number }[] {
    const request = this.#packer.between(-1, [], { ...options, storage: "list" });
    return readRows(
      this.#keptPlan(request, "makeMovementPlan").moves(node >>> 0),
      moveFields.length,
      (row) => ({
        node: row(move.node),
        cost: row(move.cost),
      }),
    );
  }

  flow(rules?: Parameters<World["flow"]>[0]): Flow {
    const options = rules
      ? { moves: rules.moves, corners: rules.corners, diagonalCost: rules.diagonalCost }
      : {};
    const key = JSON.stringify(options);
    let flow = this.#flows.get(key);
    if (!flow) {
      // A movement plan takes the goals as they come, and a search must not begin twice at one.
      const goals = [...new Set(goalsOf(this.scene).map((goal) => this.nodeOf(goal)))];
      const request = this.#packer.between(-1, goals, { ...options, storage: "list" });
      flow = new this.core.FlowHandle(this.#keptPlan(request, "makeMovementPlan"));
      this.#flows.set(key, flow);
    }
    return flow;
  }

  storage(): ReturnType<World["storage"]> {
    this.#requireAlive();
    return this.#map.handle.storage();
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.#last?.handle.delete();
    this.#last = null;
    for (const flow of this.#flows.values()) flow.delete();
    this.#flows.clear();
    this.#map.release();
  }

  #trace(options: Options): Result {
    const { plan, handle } = this.planned(options);
    const { places } = this.#map;
    const traced = checked(new this.core.TraceHandle(this.#map.handle, handle));
    try {
      const result = readAnswer(traced.answer(), places, plan.goals.length > 0);
      return { ...result, order: Array.from<number, Place>(traced.order(), (node) => places.placeOf(node)) };
    } finally {
      traced.delete();
    }
  }

  /** States that are made on demand can be named only while the map lives, and a search may outlive its world. */
  #holdStates(): (() => void) | undefined {
    if (!this.places.forgetFrom) return undefined;
    const map = this.#map.share();
    return () => map.release();
  }

  #requireAlive(): void {
    if (this.#isDisposed) throw disposedError("map");
  }

  #overlaid(options: Options, packed: PackedOptions): Options {
    return { ...options, ...(this.#packer.unpack(packed, options) as Settings) };
  }

  #makePlan({ numbers, heuristic }: Request, maker: Maker = "makePlan"): PlanHandle {
    this.#requireAlive();
    return checked(this.core[maker](this.#map.handle, numbers, heuristic));
  }

  #keptPlan(request: Request, maker: Maker = "makePlan"): PlanHandle {
    const key = `${maker} ${request.numbers} ${request.heuristic}`;
    if (this.#last?.key !== key) {
      const handle = this.#makePlan(request, maker);
      this.#last?.handle.delete();
      this.#last = { key, handle };
    }
    return this.#last.handle;
  }
}
