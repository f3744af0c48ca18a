import { inputError } from "../../scene/input-error.ts";
import { type Direction, directions } from "../../scene/types.ts";

const spellings = {
  N: /north|up|\bu\b/g,
  S: /south|down|\bd\b/g,
  W: /west|left|\bl\b/g,
  E: /east|right|\br\b/g,
};

function directionOf(word: string): Direction | undefined {
  const letters = Object.entries(spellings)
    .reduce((text, [letter, spelling]) => text.replace(spelling, letter), word.toLowerCase())
    .replace("-", "")
    .toUpperCase();
  return directions.find(
    (direction) => direction === letters || [...direction].reverse().join("") === letters,
  );
}

/** An order as people type it: "N E", "up, down" or "north-east left". */
export function readDirections(text: string): Direction[] {
  const order: Direction[] = [];
  for (const found of text.match(/[^\s,;]+/g) ?? []) {
    const direction = directionOf(found);
    if (!direction) throw inputError("unknown-direction", { found });
    if (order.includes(direction)) throw inputError("direction-twice", { found });
    order.push(direction);
  }
  return order;
}
