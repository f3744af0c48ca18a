// The words by which a search is explained. No DOM.

export { formatPlace, nounOf } from "../kinds/index.ts";
export { descriptions } from "./algorithms/index.ts";
export type { Description, RecordedSearch } from "./description.ts";
export {
  type Coordinates,
  capitalised,
  counted,
  formatCount,
  formatNumber,
  formatPair,
  formatRoute,
} from "./format.ts";
export { type GuaranteeLine, guaranteeLine } from "./guarantee.ts";
export { type LineStop, markedLine, narrate, pseudocodeOf, stopAt, stopBeside } from "./narrate.ts";
export { plain, type Sentence, type TextRun } from "./sentence.ts";
export { subtitleOf, titleOf } from "./titles.ts";
export { type Verdict, verdictOf } from "./verdict.ts";
