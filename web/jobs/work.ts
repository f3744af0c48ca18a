// Long work is written once, as a generator. Whoever runs it chooses whether it ever stops for breath.

/** Yields every few milliseconds at most: the share that is done, from 0 to 1, or nothing if it cannot tell. */
export type Work<Result = void> = Generator<number | undefined, Result, void>;

/** Runs work. A `Job` does so in slices, and `atOnce` without a break. */
export interface Pace {
  /** `stage` names this part of the whole, as in "Reading". */
  run<Result>(work: Work<Result>, stage?: string): Promise<Result>;
  /** For loops that await, and so cannot be generators. */
  rest(share?: number): Promise<void>;
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export const atOnce: Pace = { run: async (work) => finish(work), rest: async () => {} };

/** Covers 0 to `count` in runs. The inner loop stays in a plain function, which is faster than a generator. */
export function* inRuns(count: number, visit: (from: number, to: number) => void, length = 8192): Work {
  for (let from = 0; from < count; from += length) {
    if (from > 0) yield from / count;
    visit(from, Math.min(count, from + length));
  }
}

export function eachOf<Item>(items: readonly Item[], visit: (item: Item, index: number) => void): Work {
  return inRuns(items.length, (from, to) => {
    for (let index = from; index < to; index++) visit(items[index], index);
  });
}

/** Makes the work a part of a larger one, which is done from `from` to `to` by it. */
export function* asPart<Result>(from: number, to: number, work: Work<Result>): Work<Result> {
  try {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      yield step.value === undefined ? undefined : from + (to - from) * step.value;
    }
  } finally {
    work.return(undefined as Result);
  }
}

/** A function of an immutable object that keeps its results, and can be worked out ahead of its first use. */
export interface Kept<Key, Value> {
  (key: Key): Value;
  inSteps(key: Key): Work<Value>;
  /** Takes a result that was worked out elsewhere. */
  set(key: Key, value: Value): void;
}

export function kept<Key extends object, Value>(compute: (key: Key) => Work<Value>): Kept<Key, Value> {
  const known = new WeakMap<Key, Value>();
  function* inSteps(key: Key): Work<Value> {
    if (!known.has(key)) known.set(key, yield* compute(key));
    return known.get(key) as Value;
  }
  const set = (key: Key, value: Value): void => void known.set(key, value);
  return Object.assign((key: Key) => known.get(key) ?? finish(inSteps(key)), { inSteps, set });
}
