// The one instance of grid.wasm that all grids share.
import { base64 } from "virtual:grid-wasm";
import { bytesOf } from "../engine/base64.ts";

/** As wasm/grid/exports.cpp defines them. An address above 2 GB comes back negative, so it needs `>>> 0`. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(bytes: number): number;
  release(address: number): void;
  create(
    width: number,
    height: number,
    costs: number,
    diagonals: number,
    corners: number,
    diagonalCost: number,
  ): number;
  destroy(grid: number): void;
  get(grid: number, x: number, y: number): number;
  set(grid: number, x: number, y: number, cost: number): void;
  prepare(grid: number): void;
  route(grid: number, x: number, y: number, goalX: number, goalY: number, orNearest: number): number;
  field(grid: number, x: number, y: number, costs: number, next: number, cells: number): void;
}

/** The views are replaced when the memory grows, so read them after a call and keep none. */
export interface Wasm {
  readonly exports: Exports;
  integers: Int32Array;
  doubles: Float64Array;
}

async function instantiate(): Promise<Wasm> {
  const views = (): Omit<Wasm, "exports"> => ({
    integers: new Int32Array(exports.memory.buffer),
    doubles: new Float64Array(exports.memory.buffer),
  });
  const env = { emscripten_notify_memory_growth: () => Object.assign(wasm, views()) };
  const { instance } = await WebAssembly.instantiate(bytesOf(base64), { env });
  const exports = instance.exports as unknown as Exports;
  const wasm: Wasm = { exports, ...views() };
  exports._initialize();
  return wasm;
}

let loading: Promise<Wasm> | undefined;

export function loadWasm(): Promise<Wasm> {
  loading ??= instantiate();
  return loading;
}
