// Reads a path, an order of expansion and a cost as a program printed them. It judges nothing.
import type { Attempt } from "../engine/check-report.ts";
import type { World } from "../engine/contract.ts";
import type { Coordinates } from "../explain/format.ts";
import type { Work } from "../jobs/work.ts";
import { isKind, kindOf, nounOf } from "../kinds/index.ts";
import type { Pasted } from "../scene/link-view.ts";
import type { Cell, Options, Place, Scene, Tiles } from "../scene/types.ts";
import { askConvention, askLines, type Question, type Remark, tell } from "./account.ts";
import { boardScanner, packingBoards, slide } from "./boards.ts";
import { cellScanner } from "./cells.ts";
import { conventionsFor, type Ends, endsOf, runsBackwards } from "./conventions.ts";
import { type Entry, faultIn, pastedText, type Sections, sectionsOf } from "./entries.ts";
import { type Listed, listing, scanning } from "./lists.ts";
import { movesIn, walk } from "./moves.ts";
import { nameScanner } from "./names.ts";
import type { Convention, Scanner } from "./scanner.ts";

export interface ReadWork {
  attempt: Attempt;
  /** How it was read. */
  remarks: Remark[];
  /** Absent if no place was written as numbers. */
  convention?: Convention;
  /** Writes a place as the program does. */
  label(place: Place): string;
  /** The line of the log that has an entry of the order, from 1. Absent if they share one. */
  lineOf(step: number): number | undefined;
}

export function hasWork({ order, path, cost }: Pasted): boolean {
  return [order, path, cost].some((text) => /\S/.test(text ?? ""));
}

function costIn(entry: Entry): number {
  const numbers = entry.text.length > 200 ? [] : (entry.text.match(/-?[\d.][\d.,]*(?:e[+-]?\d+)?/gi) ?? []);
  const [text = ""] = numbers.map((number) => number.replace(/[.,]$/, ""));
  // 1,234 could be a thousand or one.
  const cost = /^[1-9]\d{0,2},\d{3}$/.test(text) ? Number.NaN : Number(text.replace(",", "."));
  if (numbers.length !== 1 || !text || !Number.isFinite(cost) || cost < 0)
    throw faultIn(entry, 0, "work-not-cost", { found: entry.text });
  return cost;
}

function* scannerFor(world: World, entries: readonly Entry[]): Work<Scanner> {
  if (isKind(world.scene, "grid")) return cellScanner(world.scene.grid);
  if (isKind(world.scene, "puzzle")) return boardScanner(world.scene);
  const exact = yield* nameScanner(world, false);
  const isSpelt = entries.length === 0 || entries.some(({ text }) => exact.scan(text).found.length > 0);
  return isSpelt ? exact : yield* nameScanner(world, true);
}

/**
 * A path that is traced back from the goal may list its moves last first, or walk them backwards.
 * On a puzzle they may be the moves of the tiles, which go the other way from the blank.
 */
function pathOfMoves(
  scene: Scene,
  moves: Cell[],
  ends: Ends,
  scanner: Scanner,
  reversed?: boolean,
): [Place[], Remark[]] {
  const isPuzzle = isKind(scene, "puzzle");
  const opposite = moves.map(([dx, dy]): Cell => [-dx, -dy]);
  const [forwards, ofTiles, ...backwards] = [moves, opposite, moves.toReversed(), opposite.toReversed()].map(
    (each) => (isPuzzle ? slide(scene.puzzle, ends.start as Tiles, each) : walk(ends.start as Cell, each)),
  );
  const fits = (path: Place[]): boolean => ends.isGoal(path.at(-1)) && path.every(scanner.isOpen);
  const ahead = isPuzzle && !fits(forwards) && fits(ofTiles) ? ofTiles : forwards;
  const isReversed = reversed ?? (!fits(ahead) && backwards.some(fits));
  const path = isReversed ? (backwards.find(fits) ?? backwards[0]) : ahead;
  const mover = isPuzzle ? (path === ofTiles ? " of tiles" : " of the blank") : "";
  return [path, [tell.moves(moves.length, mover), ...tell.direction(isReversed, reversed)]];
}

function* sectionsIn({ scene }: World, pasted: Pasted, field: "order" | "path"): Work<Sections> {
  const text = pasted[field] ?? "";
  const isPuzzle = isKind(scene, "puzzle");
  return yield* sectionsOf(
    isPuzzle ? yield* packingBoards(pastedText(text, field), scene.puzzle) : text,
    field,
  );
}

function placesOf(
  { places, entries }: Listed,
  world: World,
  scanner: Scanner,
  convention: Convention,
): Place[] {
  return places.map((written, at) => {
    const place = scanner.placeOf(written, convention);
    // A cell off the map is for the check to explain. A name that is not on it can only be a slip.
    if (isKind(world.scene, "grid") || scanner.isOpen(place)) return place;
    throw faultIn(entries[at], 0, "work-not-node", { found: String(written) });
  });
}

/** A field that is left empty is filled from a labelled line of another. */
function partsOf(pasted: Pasted, ofOrder: Sections, ofPath: Sections) {
  const typedCost = pasted.cost?.trim();
  const cost: Entry | undefined = typedCost
    ? { field: "cost", line: 1, text: typedCost }
    : (ofPath.cost ?? ofOrder.cost);
  const path = ofPath.path ?? (ofPath.plain.length > 0 ? ofPath.plain : ofOrder.path);
  const unused = (sections: Sections): number[] =>
    [sections.cost === cost ? [] : (sections.cost ?? []), sections.path === path ? [] : (sections.path ?? [])]
      .flat()
      .map(({ line }) => line)
      .concat(sections.leftOut);
  const beside = ofPath.path ? ofPath.plain.map(({ line }) => line) : [];
  return { path, cost, leftOut: { order: unused(ofOrder), path: unused(ofPath).concat(beside) } };
}

/** Throws `InputError`, whose `place.path` names the field. `coordinates` is for work that has no cells in it. */
export function* readingWork(
  world: World,
  pasted: Pasted,
  options: Options = {},
  coordinates: Coordinates = "xy",
): Work<ReadWork | Question> {
  const noun = nounOf(world.scene);
  const ends = endsOf(world, options);
  const ofOrder = yield* sectionsIn(world, pasted, "order");
  const parts = partsOf(pasted, ofOrder, yield* sectionsIn(world, pasted, "path"));
  const scanner = yield* scannerFor(world, ofOrder.plain.concat(parts.path ?? []));

  const orderLines = yield* scanning(ofOrder.plain, scanner);
  const isOnlyAside = ofOrder.path !== undefined && orderLines.every(({ found }) => found.length === 0);
  const order =
    orderLines.length > 0 && !isOnlyAside
      ? yield* listing(orderLines, scanner, noun, pasted.lines)
      : undefined;
  if (Array.isArray(order)) return askLines(order, noun);

  const moves =
    parts.path &&
    kindOf(world.scene).hasDirections &&
    parts.path.every(({ text }) => scanner.scan(text).found.length === 0)
      ? movesIn(parts.path, world.plan(options).moves === 8)
      : undefined;
  const pathLines = parts.path?.length && !moves ? yield* scanning(parts.path, scanner) : undefined;
  let path = pathLines && (yield* listing(pathLines, scanner, noun));
  // A path has no lines of another sort to be confused with, so the words of a line are only decoration.
  if (Array.isArray(path))
    path = (yield* listing(
      (pathLines ?? []).map((line) => ({ ...line, mark: line.found.length > 0 ? "plain" : line.mark })),
      scanner,
      noun,
    )) as Listed;

  const written = { order: order?.places ?? [], path: path?.places ?? [], axes: order?.axes ?? path?.axes };
  const { left, evidence } = conventionsFor(written, scanner, ends, pasted);
  const hasPlaces = Boolean(order ?? path);
  if (hasPlaces && left.length > 1) return askConvention(left, noun);
  const convention = hasPlaces ? left[0] : { cells: coordinates };

  const attempt: Attempt = {};
  const remarks: Remark[] = [];
  if (hasPlaces) remarks.push(...tell.convention(convention, evidence, scanner.conventions));
  if (order) {
    attempt.order = placesOf(order, world, scanner, convention);
    remarks.push(...tell.lines(order, noun));
  }
  if (moves) {
    const [places, told] = pathOfMoves(world.scene, moves, ends, scanner, pasted.reversed);
    attempt.path = places;
    remarks.push(...told);
  } else if (path) {
    const places = placesOf(path, world, scanner, convention);
    const isReversed = pasted.reversed ?? runsBackwards(ends, places);
    if (isReversed) places.reverse();
    const lacksStart = !ends.isStart(places[0]) && ends.isSecond(places[0]);
    attempt.path = lacksStart ? [ends.start, ...places] : places;
    remarks.push(...tell.direction(isReversed, pasted.reversed), ...(lacksStart ? [tell.start] : []));
  } else if (parts.path) attempt.path = [];
  if (parts.cost) attempt.cost = costIn(parts.cost);

  const skipped = {
    order: order?.leftOut ?? orderLines.map(({ entry }) => entry.line),
    path: [] as number[],
  };
  const pathField = parts.path?.[0]?.field === "order" ? "order" : "path";
  skipped[pathField] = skipped[pathField].concat(path?.leftOut ?? []);
  remarks.push(
    ...tell.borrowed(
      parts.path === ofOrder.path && parts.path !== undefined,
      parts.cost?.field === "cost" ? undefined : attempt.cost,
    ),
    ...tell.leftOut("order", parts.leftOut.order.concat(skipped.order)),
    ...tell.leftOut("path", parts.leftOut.path.concat(skipped.path)),
  );
  return {
    attempt,
    remarks,
    convention: hasPlaces ? convention : undefined,
    label: (place) => scanner.label(place, convention),
    lineOf: (step) =>
      order && order.entries[0] !== order.entries.at(-1) ? order.entries[step - 1]?.line : undefined,
  };
}
