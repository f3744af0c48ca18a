import { withChoices } from "../input-error.ts";
import type { ReadOptions } from "../reading.ts";
import { errorAt } from "./parsed.ts";

const plain = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const decimalComma = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
const grouped = /^([+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3}){0,5})(?:(?!\2)[.,](\d+))?$/;
/** 1,234 and 1.234 are each a thousand in one country and about one in another. */
const eitherWay = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

function parse(cell: string): number | undefined {
  let value = Number.NaN;
  if (plain.test(cell)) value = Number(cell);
  else if (decimalComma.test(cell)) value = Number(cell.replace(",", "."));
  else if (cell.startsWith("−")) value = -(parse(cell.replace(/^−+/, "")) ?? Number.NaN);
  else {
    const [, whole, , fraction = 0] = grouped.exec(cell) ?? [];
    if (whole) value = Number(`${whole.replace(/[^\d-]/g, "")}.${fraction}`);
  }
  return Number.isFinite(value) ? value + 0 : undefined;
}

export function isNumber(cell: string | undefined): boolean {
  return cell !== undefined && parse(cell) !== undefined;
}

export function isWhole(cell: string | undefined): boolean {
  return /^\d+$/.test(cell ?? "");
}

/** The words for "no edge" that a matrix may use without being told. */
export function isNoEdge(cell: string): boolean {
  return /^(|[-–—∞]|\+?(\w+\.)?inf(inity)?|float\(.inf.\)|int_max|none|null)$/i.test(cell);
}

/** What a program or a spreadsheet writes for a value that it lacks. */
export function isMissing(cell: string): boolean {
  return /^(nan|#?n\/?a|null|none|\?)$/i.test(cell);
}

/** Gives `undefined` for what is no number, and throws for a number that could be either of two. */
export type NumberReader = (cell: string, line: number) => number | undefined;

export function numberReader(
  text: string,
  delimiter: string,
  decimal?: ReadOptions["decimal"],
): NumberReader {
  let provenComma: boolean | undefined;
  const commaProof = delimiter === "," ? /"(0,\d+|\d+,(\d\d?|\d{4,}))"/ : /\b0,\d|\d,(\d\d?|\d{4,})(?![\d,])/;
  return (cell, line) => {
    if (!eitherWay.test(cell)) return parse(cell);
    const hasComma = cell.includes(",");
    const large = cell.replace(/[.,]/, "");
    if (decimal) return parse(hasComma === (decimal === "comma") ? cell : large);
    provenComma ??= commaProof.test(text);
    if (hasComma ? provenComma || delimiter === ";" : !provenComma) return parse(cell);
    const small = cell.replace(/[.,]/, provenComma ? "," : ".");
    throw withChoices(errorAt(line, "unclear-number", { found: cell, large, small }), [
      { label: `Read it as ${large}`, options: { decimal: hasComma ? "point" : "comma" } },
      { label: `Read it as ${small}`, options: { decimal: hasComma ? "comma" : "point" } },
    ]);
  };
}
