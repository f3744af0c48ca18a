// What a tested program is given and must print, for one kind of map.
import type { Place, Scene } from "../../scene/types.ts";
import type { Dice } from "./dice.ts";

/** A problem is a scene with a map and its ends. Each method is given only problems of its own kind. */
export interface Protocol<S extends Scene = Scene> {
  /** What the problems are called. */
  noun: string;
  /** What the program reads. */
  inputOf(problem: S): string;

  /** How many numbers a line of the answer has, and what such a line is called. */
  numbersInLine: number;
  lineForm: string;
  placeOf(numbers: readonly number[]): Place;
  lineOf(place: Place): string;

  /** The simplest first. */
  edgeCases: readonly S[];
  /** `growth` runs from 0 for the smallest to 1 for the largest. */
  random(dice: Dice, growth: number): S;
  /** A map that the core made, as far as the input can state it. */
  adopt(scene: S): S;
  /** Problems that are simpler by one step, the boldest first. No chain of such steps is endless. */
  simpler(problem: S): S[];

  sizeOf(problem: S): string;
  /** The lines of the map with a path on it, where text can show that. */
  draw?(problem: S, path: readonly Place[]): string[];
}
