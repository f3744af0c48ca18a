// Units that all follow one field to the goal. One that arrives starts again somewhere else.
import type { Cell, Field, GameGrid } from "../index.ts";

export interface Unit {
  x: number;
  y: number;
  /** The spot in each cell that it heads for, so that the units do not walk in single file. */
  readonly lane: Cell;
  /** In cells a second. */
  readonly speed: number;
}

const count = 1000;
const inCell = (): number => 0.15 + 0.7 * Math.random();

export class Crowd {
  readonly units: Unit[];
  field: Field;
  /** How long the latest field took. */
  milliseconds = 0;

  constructor(
    readonly grid: GameGrid,
    public goal: Cell,
  ) {
    this.field = this.#timedField();
    this.units = Array.from({ length: count }, () => ({
      x: 0,
      y: 0,
      lane: [inCell(), inCell()],
      speed: 4 + 3 * Math.random(),
    }));
    for (const unit of this.units) this.#restart(unit);
  }

  /** After the grid or the goal has changed. */
  replan(): void {
    this.field = this.#timedField();
    for (const unit of this.units) if (this.#costUnder(unit) === Infinity) this.#restart(unit);
  }

  isCutOff(unit: Unit): boolean {
    return this.field.costs[this.#indexOf(unit)] === Infinity;
  }

  advance(seconds: number): void {
    const { width } = this.grid;
    for (const unit of this.units) {
      const next = this.field.next[this.#indexOf(unit)];
      if (next < 0) {
        if (!this.isCutOff(unit)) this.#restart(unit);
        continue;
      }
      const dx = (next % width) + unit.lane[0] - unit.x;
      const dy = Math.floor(next / width) + unit.lane[1] - unit.y;
      const share = Math.min(1, (unit.speed * seconds) / this.#costUnder(unit) / Math.hypot(dx, dy));
      unit.x += share * dx;
      unit.y += share * dy;
    }
  }

  #timedField(): Field {
    const began = performance.now();
    const field = this.grid.field(this.goal);
    this.milliseconds = performance.now() - began;
    return field;
  }

  #indexOf({ x, y }: Unit): number {
    return Math.floor(y) * this.grid.width + Math.floor(x);
  }

  #costUnder({ x, y }: Unit): number {
    return this.grid.get(Math.floor(x), Math.floor(y));
  }

  /** The goal is never a wall, so there is always an open cell. */
  #restart(unit: Unit): void {
    do {
      unit.x = Math.floor(Math.random() * this.grid.width) + unit.lane[0];
      unit.y = Math.floor(Math.random() * this.grid.height) + unit.lane[1];
    } while (this.#costUnder(unit) === Infinity);
  }
}
