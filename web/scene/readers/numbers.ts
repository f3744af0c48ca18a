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

/** Gives `undefined` for what is no number, and throws for a number that could be either of two. */
export type NumberReader = (cell: string, line: number) => number | undefined;

export function numberReader(text: string, delimiter: string): NumberReader {
  let provenComma: boolean | undefined;
  const commaProof = delimiter === "," ? /"(0,\d+|\d+,(\d\d?|\d{4,}))"/ : /\b0,\d|\d,(\d\d?|\d{4,})(?![\d,])/;
  return (cell, line) => {
    if (eitherWay.test(cell)) {
      provenComma ??= commaProof.test(text);
      const isDecimal = cell.includes(",") ? provenComma || delimiter === ";" : !provenComma;
      if (!isDecimal) {
        const [whole, fraction] = cell.split(/[.,]/);
        const small = `${whole}${provenComma ? "," : "."}${fraction}`;
        throw errorAt(line, "unclear-number", { found: cell, large: whole + fraction, small });
      }
    }
    return parse(cell);
  };
}
