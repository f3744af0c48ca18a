// The conventions of the bindings: errors as data, and records as rows of numbers.
import type { Fault } from "../errors/fault.ts";
import { errorFrom } from "../scene/input-error.ts";

export function throwIfError(fault: Fault | undefined): void {
  if (fault) throw errorFrom(fault);
}

/** Returns a new handle, unless it holds an error. */
export function checked<Handle extends { error(): Fault | undefined; delete(): void }>(
  handle: Handle,
): Handle {
  const fault = handle.error();
  if (fault) handle.delete();
  throwIfError(fault);
  return handle;
}

/** Reads column `index` of a row. */
export type Row = (index: number) => number;

export function rowAt(numbers: Float64Array, first = 0): Row {
  return (index) => numbers[first + index] as number;
}

export function readRows<T>(numbers: Float64Array, columns: number, read: (row: Row) => T): T[] {
  return Array.from({ length: Math.floor(numbers.length / columns) }, (_, index) =>
    read(rowAt(numbers, index * columns)),
  );
}

export function nullIfNegative(value: number): number | null {
  return value < 0 ? null : value;
}

/** A whole number that a binding can take. Past 2³² nothing more could be recorded anyway. */
export function asCount(value: number): number {
  return Math.min(Math.max(Math.floor(value), 0), 2 ** 32 - 1);
}

export function disposedError(what: string): Error {
  return new Error(`This ${what} has been disposed.`);
}

/** The budget for work that asks each node for its h, which can take long with a formula and many goals. */
export const nodesAtOnce = 128;

/** Advances a handle to its end, yielding the share that is done, then reads its result and deletes it. */
export function* advancing<T>(
  handle: { advance(budget: number): number; delete(): void },
  read: () => T,
): Generator<number, T> {
  try {
    for (let share = handle.advance(nodesAtOnce); share < 1; share = handle.advance(nodesAtOnce)) yield share;
    return read();
  } finally {
    handle.delete();
  }
}
