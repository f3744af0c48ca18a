// How a link asks for its scene to be shown. None of it changes a trace.
import * as v from "valibot";
import { between, flag, keyed, listOf, oneOf, text, whole } from "./shapes.ts";
import { algorithms } from "./types.ts";

export const linkViewSchema = keyed({
  step: v.optional(whole(0)),
  /** The selected search of a comparison, from 1. */
  search: v.optional(whole(1)),
  tab: v.optional(text),
  panels: v.optional(listOf(text, 32)),
  algorithms: v.optional(listOf(oneOf(algorithms), 32)),
  locked: v.optional(flag),
  autoplay: v.optional(flag),
  theme: v.optional(oneOf(["auto", "light", "dark"])),
  embed: v.optional(flag),
  layers: v.optional(listOf(text, 32)),
  /** Expansions a second. */
  speed: v.optional(v.union([between(0), v.literal("instant")], 'must be a number or "instant".')),
  coordinates: v.optional(oneOf(["xy", "row-column"])),
});

export type LinkView = v.InferOutput<typeof linkViewSchema>;
