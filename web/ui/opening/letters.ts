// What each letter of a maze means, with the likely answers filled in.
import { html } from "lit";
import type { LetterMeaning } from "../../scene/reading.ts";
import { quote } from "../../scene/wording.ts";
import { type Choice, numberField, selectField } from "../kit/controls.ts";
import type { ReadState } from "./read-controls.ts";

const meanings: readonly Choice<Exclude<LetterMeaning, number> | "cost">[] = [
  { value: "wall", label: "a wall" },
  { value: "open", label: "open floor" },
  { value: "start", label: "the start" },
  { value: "goal", label: "a goal" },
  { value: "cost", label: "terrain" },
];

export function letterFields({ options, question, set }: ReadState): unknown {
  const letters = question?.choices[0]?.options.letters ?? options.letters ?? {};
  return Object.entries(letters).map(([letter, meaning]) => {
    const name = letter === " " ? "A space" : quote(letter);
    const give = (value?: LetterMeaning) => value && set({ letters: { ...letters, [letter]: value } });
    const isCost = typeof meaning === "number";
    return html`${selectField(`${name} is`, meanings, isCost ? "cost" : meaning, (role) => give(role === "cost" ? 2 : role))}
      ${isCost ? numberField(`${name} costs`, meaning, { min: 0.001 }, give) : null}`;
  });
}
