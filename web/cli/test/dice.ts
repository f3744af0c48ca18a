// Seeded random numbers, so that a run can be repeated.

export interface Dice {
  /** A whole number from 0, and below `count`. */
  below(count: number): number;
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Two different whole numbers below `count`. */
  pair(count: number): [number, number];
}

export function diceOf(seed: number): Dice {
  let state = BigInt(seed);
  // Knuth's 64-bit linear congruential generator, of which only the high bits are good.
  const next = (): number => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) / 2 ** 32;
  };
  const below = (count: number): number => Math.floor(next() * count);
  return {
    below,
    chance: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    pair(count) {
      const first = below(count);
      return [first, (first + 1 + below(count - 1)) % count];
    },
  };
}
