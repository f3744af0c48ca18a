// The import dialog's control for each reading option. It shows those that the file's reader `uses`.
import { html } from "lit";
import type { Opened } from "../../engine/read.ts";
import type { ChoiceError, FileContent, ReadOptions } from "../../scene/reading.ts";
import { selectField } from "../kit/controls.ts";
import { letterFields } from "./letters.ts";

export interface ReadState {
  content: FileContent;
  options: ReadOptions;
  /** What the options give: a map, a question or, for a refusal, neither. */
  opened: Opened | null;
  question: ChoiceError | null;
  /** Merges over the options, and reads the file again. `undefined` takes an option away. */
  set(changes: ReadOptions): void;
}

export const readControls: { [Option in keyof ReadOptions]: (state: ReadState) => unknown } = {
  letters: letterFields,
  directed: ({ options, opened, set }) =>
    html`${selectField(
      "Edges go",
      [
        { value: false, label: "both ways" },
        { value: true, label: "one way" },
      ],
      options.directed ?? opened?.reading.directed ?? false,
      (directed) => set({ directed }),
    )}`,
};
