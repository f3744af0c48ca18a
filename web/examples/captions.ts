// A caption that Wayfront wrote is about one map under certain settings, and is shown only while it holds.
// It is known by its words, so this needs nothing in a scene, and works for old links and saved maps too.
// The scene keeps the text, and any other caption is its author's and is always shown.
import type { World } from "../engine/contract.ts";
import { descriptions, formatPair, titleOf } from "../explain/index.ts";
import { kindOf } from "../kinds/index.ts";
import { InputError } from "../scene/input-error.ts";
import { isRecord } from "../scene/shapes.ts";
import { defaults } from "../scene/table.ts";
import type { Options, Scene } from "../scene/types.ts";
import { examples } from "./index.ts";

export interface Caption {
  text: string;
  /** What to say in its place, if it may no longer be true. */
  instead?: string;
}

/** Captions that links and saved maps may still hold, with the titles of their examples. */
const formerCaptions = new Map([
  [
    "IDA* keeps only its present path, and sets out from S three times. What changes from one round to the next?",
    "IDA* starts again",
  ],
]);

/** No example's caption depends on where its nodes are, or on which store holds its graph. */
const unimportant = new Set(["drawnAt", "x", "y", "storage"]);

/** Stops at the first difference, so a large map costs nothing. A missing key is like `false` or `{}`. */
function isAlike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isAlike(item, other[index]));
  const [first, second] = [one ?? {}, other ?? {}];
  if (!isRecord(first) || !isRecord(second)) return (one ?? false) === (other ?? false);
  const keys = Object.keys({ ...first, ...second });
  return keys.every((key) => unimportant.has(key) || isAlike(first[key], second[key]));
}

/** All that decides what a scene's searches do, however the scene spells it. */
function substanceOf(scene: Scene): unknown[] {
  const { start, goal, goals = [goal], rules, searches = [{}] } = scene;
  const settings = searches.map((search) => ({ ...defaults, ...rules, ...search }));
  return [scene[kindOf(scene).name], start, goals, settings];
}

/** A counterexample is tiny. Past this many nodes or expansions, its caption is not worth a wait. */
const mostWork = 20_000;

function costOf(world: World, options: Options): number | null {
  const run = world.run(options);
  const cost = run.advance(mostWork)?.cost ?? null;
  run.dispose();
  return cost;
}

/** `undefined` unless the first search is seen to miss the cheapest path. */
export function counterexampleCaption(world: World): string | undefined {
  if (world.nodeCount > mostWork) return undefined;
  try {
    const options = world.optionsOf(0);
    const [cost, least] = [costOf(world, options), costOf(world, world.cheapestOptions(options))];
    if (cost === null || least === null) return undefined;
    const [returned, cheapest] = formatPair(cost, least);
    if (cost < least || returned === cheapest) return undefined;
    return `${titleOf(world.plan(options))} returns a path of cost ${returned}, but the cheapest costs ${cheapest}. Where does it go wrong?`;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function isOfCounterexample(text: string): boolean {
  const [, subject] =
    /^(?:Weighted |Bidirectional )?(.{1,40}?)(?: tree search| that backs up)? returns a path of cost [\d.]+, but the cheapest costs [\d.]+\. Where does it go wrong\?$/.exec(
      text,
    ) ?? [];
  return (
    subject === titleOf({ algorithm: "dfs", depthLimit: 0 }) ||
    Object.values(descriptions).some(({ name, shortName }) => [name, shortName].includes(subject))
  );
}

function judge(world: World, text: string): Caption {
  if (isOfCounterexample(text)) {
    const present = counterexampleCaption(world);
    return present ? { text: present } : { text, instead: "Edited from a counterexample." };
  }
  const formerTitle = formerCaptions.get(text);
  const example = examples.find(({ title, caption }) => caption === text || title === formerTitle);
  if (!example?.caption) return { text };
  return isAlike(substanceOf(world.scene), substanceOf(example))
    ? { text: example.caption }
    : { text: example.caption, instead: `Edited from the example “${example.title}”.` };
}

const judged = new WeakMap<Scene, Caption>();

/** The caption to show with a world's scene. A counterexample's follows the present costs. */
export function captionOf(world: World): Caption | null {
  const { scene } = world;
  if (!scene.caption) return null;
  const caption = judged.get(scene) ?? judge(world, scene.caption);
  judged.set(scene, caption);
  return caption;
}
