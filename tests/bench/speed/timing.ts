export function millisecondsOf(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The lesser of the time on the clock, which other programs add to, and the processor's, which other threads add to. */
export function ownMillisecondsOf(work) {
  const before = process.cpuUsage();
  const onClock = millisecondsOf(work);
  const { user, system } = process.cpuUsage(before);
  return Math.min(onClock, (user + system) / 1000);
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** Runs each pass once to warm up, then all in turn `rounds` times. Gives the median of each one's figure. */
export async function interleaved(passes, rounds) {
  const figures = Object.fromEntries(Object.keys(passes).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, pass] of Object.entries(passes)) {
      globalThis.gc();
      const figure = await pass();
      if (round > 0) figures[name].push(figure);
    }
  }
  return Object.fromEntries(Object.entries(figures).map(([name, values]) => [name, median(values)]));
}
