// What can be wrong with a scene whose shape is right, with a link, or with writing a scene in a format.
import { counted, listed, quote, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";
import { subjectOf } from "./shapes.ts";

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;
const askAgain = "Ask for it again, or for the scene as a file.";
const useScene = 'Export it as "scene".';

export const gridHolders = { grid: "A text grid", movingai: "A Moving AI map" };

export const sceneErrors = {
  "newer-scene": ({ version }: { version: number }) =>
    `This scene is version ${version}, from a newer Wayfront. This one reads version 1.`,
  "not-one-map": ({ kinds }: { kinds: readonly string[] }) =>
    `The scene needs exactly one of ${listed(kinds.map(quote), "and")}.`,
  "goal-and-goals": () => 'The scene has both "goal" and "goals". Keep one.',
  "bad-cell-cost": ({ x, y }: { x: number; y: number }) =>
    `The scene's grid.cellCosts[${y}][${x}] must be a number, and above 0 where the cell is "~".`,
  "own-cost-defined": () => `Beside grid.cellCosts, the scene's grid.costs cannot give "~" a cost.`,
  "cannot-hold-cell-costs": ({ format }: { format: keyof typeof gridHolders }) =>
    `${gridHolders[format]} cannot hold a cost for each cell. ${useScene}`,
  "no-cells": () => "The scene's grid.rows must hold at least one cell.",
  "scene-too-wide": ({ width, limit }: { width: number; limit: number }) =>
    `The grid is ${thousands(width)} cells wide. The limit is ${thousands(limit)}.`,
  "unknown-letter": ({ letter, x, y }: { letter: string; x: number; y: number }) =>
    `Unknown letter ${quote(letter)} at cell (${x}, ${y}). ` +
    (/[SG]/i.test(letter)
      ? 'A scene gives its ends as "start" and "goal", and other letters in grid.costs.'
      : 'Use ".", "#" or 1 to 9, or give it a cost in grid.costs.'),
  "ragged-scene": ({ count, width }: { count: number; width: number }, place) =>
    `${subjectOf("scene", place)} has ${counted(count, "cell")}, but the first row has ${width}.`,
  "id-repeated": ({ node }: { node: string }, place) =>
    `${subjectOf("scene", place)} repeats the id ${quote(node)}.`,
  "half-a-position": ({ node }: { node: string }) =>
    `The node ${quote(node)} needs both x and y, or neither.`,
  "edge-to-unknown-node": ({ node }: { node: string }, place) =>
    `${subjectOf("scene", place)} names ${quote(node)}, which is not in graph.nodes.`,

  "link-needs-address": () => "A link needs the address of the page that opens it.",
  "link-needs-whole-address": () =>
    "Give the playground's whole address, such as https://example.edu/wayfront/.",
  "too-large-for-link": ({ limit }: { limit: number }) =>
    `This scene is over the limit of ${megabytes(limit)} for a link. Share it as a file.`,
  "not-a-link": () =>
    'This address holds no scene. A link has one after its "#", so it may have been cut short.',
  "newer-link": ({ version, known }: { version: number; known: number }) =>
    `This link is version ${version}, from a newer Wayfront. This one reads version ${known}.`,
  "link-too-long": ({ limit }: { limit: number }) =>
    `This link is longer than the limit of ${megabytes(limit)} allows.`,
  "link-cut-short": () =>
    `This link is cut short or damaged: its end is missing. Chat and mail programs cut long links. ${askAgain}`,
  "link-damaged": () => `This link is damaged: some of it was changed or lost. ${askAgain}`,
  "link-unpacks-too-large": ({ limit }: { limit: number }) =>
    `This link unpacks to more than the limit of ${megabytes(limit)}.`,

  "cannot-hold-terrain": (values: { format: keyof typeof gridHolders; letter: string; cost: number }) =>
    `${gridHolders[values.format]} cannot hold the terrain ${quote(values.letter)}, which costs ${values.cost}. ${useScene}`,
  "cannot-hold-costs": () => `${gridHolders.movingai} cannot hold terrain costs. ${useScene}`,
  "cannot-hold-name": ({ node }: { node: string }) => `DOT cannot hold the name ${quote(node)}. ${useScene}`,
  "cannot-hold-kind": ({
    format,
    kind,
    others,
  }: {
    format: string;
    kind: string;
    others: readonly string[];
  }) =>
    `${format === "dot" ? "DOT" : `The format "${format}"`} cannot hold a ${kind}. Export it as ${listed(others.map(quote), "or")}.`,
} satisfies Catalogue;
