// The import dialog's control for each reading option. It shows those that the file's reader `uses`.
import { html } from "lit";

import type { Opened } from "../../engine/read.ts";
import { delimiters } from "../../scene/readers/rows.ts";
import { type ChoiceError, type FileContent, type ReadOptions, separators } from "../../scene/reading.ts";
import { selectField, textField } from "../kit/controls.ts";
import { letterFields } from "./letters.ts";
import { layerFields, rosField, tileFields, travelField } from "./map-controls.ts";
import type { Sheet } from "./sheet.ts";

export interface ReadState {
  content: FileContent;
  options: ReadOptions;
  /** What the options give: a map, a question or, for a refusal, neither. */
  opened: Opened | null;
  question: ChoiceError | null;
  sheet: Sheet | null;
  /** Merges over the options, and reads the file again. `undefined` takes an option away. */
  set(changes: ReadOptions): void;
}

/** An option with no control here, or none for this file, is offered through the reading's alternatives. */
export const readControls: { [Option in keyof ReadOptions]: (state: ReadState) => unknown } = {
  letters: letterFields,
  travel: travelField,
  tileLayers: layerFields,
  tiles: tileFields,
  ros: rosField,
  separator({ sheet, set }) {
    const chosen = separators.find((name) => delimiters[name] === sheet?.delimiter);
    const choices = separators.map((value) => ({ value, label: `${value}s` }));
    return (
      chosen &&
      selectField("Split by", choices, chosen, (separator) => set({ separator, columns: undefined }))
    );
  },
  decimal: ({ options, set }) =>
    options.decimal &&
    selectField(
      "Decimal mark",
      [
        { value: "point", label: "point, as in 1.5" },
        { value: "comma", label: "comma, as in 1,5" },
      ] as const,
      options.decimal,
      (decimal) => set({ decimal }),
    ),
  counts: ({ options, set }) =>
    options.counts === undefined
      ? null
      : selectField(
          "The first line is",
          [
            { value: true, label: "the counts" },
            { value: false, label: "an edge" },
          ],
          options.counts,
          (counts) => set({ counts }),
        ),
  noEdge: ({ options, opened, set }) =>
    textField(
      "No edge is written",
      String(options.noEdge ?? (opened?.reading.zero === "no-edge" ? 0 : "")),
      (typed) => set({ noEdge: typed.trim() || undefined }),
    ),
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
