// What can be wrong with a command line.
import { listed, quote, suggestion } from "../scene/wording.ts";
import type { Catalogue, Cause } from "./fault.ts";

export interface Unknown {
  found: string;
  known: readonly string[];
}

function adviceOn(argument: string): string {
  if (/\.scen$/i.test(argument)) return "A scenario file goes after --scen.";
  if (/^\d+\)?$/.test(argument)) return "Write a cell with a comma and no space, as in --from 1,11.";
  return "Add --help to see examples.";
}

const theKinds = (known: readonly string[]): string => ` The kinds are ${listed(known, "and")}.`;

export const commandErrors = {
  "unknown-command": ({ found, known }: Unknown) =>
    `Unknown command ${quote(found)}.${suggestion(found, known) || ` The commands are ${listed(known, "and")}.`}`,
  "unknown-flag": ({ found, known }: Unknown) =>
    `Unknown option ${quote(found)}.${suggestion(found.split("=")[0], known) || " Add --help to see the options."}`,
  "flag-needs-value": ({ flag, value }: { flag: string; value: string }) =>
    `${flag} needs a value: ${value}.`,
  "flag-not-boolean": ({ flag, found }: { flag: string; found: string }) =>
    `${flag} must be true or false, not ${quote(found)}.`,
  "flag-not-number": ({ flag, found }: { flag: string; found: string }) =>
    `${flag} must be a number, not ${quote(found)}.`,
  "flag-out-of-range": ({
    flag,
    least,
    most,
    found,
  }: {
    flag: string;
    least: number;
    most?: number;
    found: number;
  }) =>
    `${flag} must be a whole number from ${least}${most === undefined ? "" : ` to ${most}`}, not ${found}.`,
  "flag-repeated": ({ flag }: { flag: string }) => `${flag} is given twice.`,
  "operands-missing": ({ operands }: { operands: readonly string[] }) =>
    `Missing ${listed(operands, "and")}. Add --help to see examples.`,
  "extra-operand": ({ found }: { found: string }) =>
    `Unexpected argument ${quote(found)}. ${adviceOn(found)}`,

  "cannot-read": ({ file }: { file: string; cause: Cause }, _, cause) => `Cannot read ${file}: ${cause}`,
  "is-a-folder": ({ file }: { file: string }) => `Cannot read ${file}: it is a folder.`,
  "bad-letters": ({ found }: { found: string }) =>
    `--letters must be like x=wall or m=5, not ${quote(found)}.`,
  "goal-and-no-goal": () => "--to and --no-goal cannot go together.",
  "start-flag-missing": ({ form }: { form: string }) =>
    `There is no start. Give the ends with --from ${form} and --to ${form}.`,

  "trace-with-scenarios": () => "--trace lists one search, and --scen runs many. Leave one of them out.",
  "every-needs-scenarios": () => "--every needs --scen.",
  "scenarios-need-grid": ({ kind }: { kind: string }) => `--scen needs a grid, and this is a ${kind}.`,
  "scenarios-with-ends": () =>
    "--scen takes the ends from its rows, so leave out --from, --to and --no-goal.",
  "scenario-for-another-map": (values: { map: string; wanted: readonly number[]; size: readonly number[] }) =>
    `this row is for ${quote(values.map)}, which is ${values.wanted.join("×")}, but the map is ${values.size.join("×")}.`,
  "scenario-off-map": ({ end, x, y }: { end: "start" | "goal"; x: number; y: number }) =>
    `the ${end} (${x}, ${y}) is off the map.`,

  "export-kind-missing": ({ known }: { known: readonly string[] }) => `Missing --as KIND.${theKinds(known)}`,
  "unknown-export-kind": ({ found, known }: Unknown) =>
    `Unknown kind ${quote(found)}.${suggestion(found, known) || theKinds(known)}`,
  "png-needs-page": () => "Only the page can make a PNG. Use --as svg, or the page's Export menu.",
  "blank-needs-table": () => "--blank needs a step table (csv, markdown or latex), or a --view.",
  "flag-needs": ({ flag, needs }: { flag: string; needs: string }) => `${flag} needs ${needs}.`,
  "step-needs-picture": () => "--step needs svg or html. To cut a table or a trace short, use --limit.",
  "unknown-layer": ({ found, known }: Unknown) =>
    `Unknown layer ${quote(found)}. Use ${listed(known, "or")}.`,
  "bad-cells": ({ found }: { found: string }) => `--cells must be xy or row-column, not ${quote(found)}.`,
  "bad-base": ({ found }: { found: string }) =>
    `--base must be an address with no spaces, not ${quote(found)}.`,

  "not-an-assignment": () => "This is a map, not an assignment. Make an assignment link in the Practice tab.",
  "no-answer-codes": () =>
    'The answers need a column of names or ids and a column of codes that begin with W1, such as "student,code".',
  "roster-missing": () => "--column and --points need --roster.",
  "bad-points": ({ found }: { found: number }) => `--points must be more than 0, not ${found}.`,
  "not-a-roster": () =>
    "The roster needs a header that names its students, and a row for each. Export the gradebook from Canvas or Moodle as CSV.",
  "roster-column": ({ found, known }: { found: string | undefined; known: readonly string[] }) =>
    `${found === undefined ? "Say which of the roster's columns to fill" : `${quote(found)} is not exactly one of the roster's columns`}. Give --column ${listed(
      known.slice(0, 30).map((name) => JSON.stringify(name)),
      "or",
    )}.`,
  "roster-points": ({ column, found }: { column: string; found: string }) =>
    `The roster says that ${quote(column)} is worth ${quote(found)}. Choose another column, or give --points.`,
  "cannot-listen": ({ port, reason }: { port: number; reason: string | undefined }) =>
    `Cannot listen on port ${port} (${reason}). Choose another with --port.`,
  "ports-busy": ({ first, last }: { first: number; last: number }) =>
    `Ports ${first} to ${last} are all busy. Choose another with --port.`,
  "work-empty": () => "The file is empty. To say that there is no path, write [] in it.",
  "work-flag": ({ flag, found, allowed }: { flag: string; found: string; allowed: string[] }) =>
    `--${flag} must be ${listed(allowed, "or")}, not ${quote(found)}.`,
  "work-missing": () => "There is nothing to check. Give --expansions FILE, --path FILE or --cost N.",
  "work-unclear": ({ question, answers }: { question: string; answers: string }) =>
    `${question} Add one of these:\n${answers}`,
  "work-one-input": () => 'Only one file can be "-", since there is one standard input.',
} satisfies Catalogue;
