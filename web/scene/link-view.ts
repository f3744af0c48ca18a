// How a link asks for its scene to be shown. None of it changes a trace.
import * as v from "valibot";
import { algorithmName } from "./settings-schema.ts";
import { between, flag, keyed, listOf, oneOf, text, whole } from "./shapes.ts";

const coordinates = oneOf(["xy", "row-column"]);

/** Someone's own work as they pasted it, with their answers about how to read it. What they left open is worked out. */
const pastedSchema = keyed({
  order: v.optional(text),
  path: v.optional(text),
  cost: v.optional(text),
  cells: v.optional(coordinates),
  countFrom: v.optional(oneOf([0, 1])),
  /** The path is listed from the goal back. */
  reversed: v.optional(flag),
  /** In a log with several sorts of line, the words on those that give the order. */
  lines: v.optional(text),
});

export type Pasted = v.InferOutput<typeof pastedSchema>;

export const linkViewSchema = keyed({
  step: v.optional(whole(0)),
  /** The selected search of a comparison, from 1. */
  search: v.optional(whole(1)),
  tab: v.optional(text),
  /** What is in the map's place. A view that names a `tab` and no picture means the map. */
  picture: v.optional(oneOf(["map", "tree"])),
  panels: v.optional(listOf(text, 32)),
  algorithms: v.optional(listOf(algorithmName, 32)),
  locked: v.optional(flag),
  autoplay: v.optional(flag),
  theme: v.optional(oneOf(["auto", "light", "dark"])),
  embed: v.optional(flag),
  layers: v.optional(listOf(text, 32)),
  /** Expansions a second. */
  speed: v.optional(v.union([between(0), v.literal("instant")], 'must be a number or "instant".')),
  coordinates: v.optional(coordinates),
  /** For the panel `check`. */
  work: v.optional(pastedSchema),
});

export type LinkView = v.InferOutput<typeof linkViewSchema>;
