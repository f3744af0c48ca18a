export { counted, thousands as formatCount } from "../scene/wording.ts";

/** How cells are labelled. Both count from 0. */
export type Coordinates = "xy" | "row-column";

const usualDigits = 2;
/** Those of the engine's finest unit. */
const mostDigits = 17;

/** The decimals that can say something: those of the usual unit, 10⁻⁹, or as many as a number is sure to keep. */
export function exactDigits(...values: number[]): number {
  const largest = values.reduce(
    (most, value) => Math.max(most, Number.isFinite(value) ? Math.abs(value) : 0),
    0,
  );
  return Math.max(9, Math.min(mostDigits, 13 - Math.floor(Math.log10(largest))));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The decimals that a number needs so as not to look like 0. */
function leastDigits(value: number): number {
  if (value === 0 || Math.abs(value) >= 0.1) return usualDigits;
  return Math.min(mostDigits, 1 - Math.floor(Math.log10(Math.abs(value))));
}

/** At most `digits` decimals, with no trailing zeros. */
export function formatNumber(value: number, digits: number = leastDigits(value)): string {
  return Number.isFinite(value) ? value.toFixed(digits).replace(/\.0+$|(\.\d*[1-9])0+$/, "$1") : "∞";
}

/** The fewest decimals, from the usual two, at which all values that differ also look different. */
export function digitsToTell(...values: number[]): number {
  const distinct = [...new Set(values)];
  let digits = Math.max(usualDigits, ...distinct.map(leastDigits));
  const looks = (): number => new Set(distinct.map((value) => formatNumber(value, digits))).size;
  const most = exactDigits(...distinct);
  while (digits < most && looks() < distinct.length) digits++;
  return digits;
}

/** Two numbers that a sentence compares. */
export function formatPair(first: number, second: number): [string, string] {
  const digits = digitsToTell(first, second);
  return [formatNumber(first, digits), formatNumber(second, digits)];
}

/** "=" if `a + weight × b` is `total` as the three are written, and "≈" if rounding spoils the sum. */
export function sumSign(a: string, b: string, total: string, weight = 1): "=" | "≈" {
  const slack = Math.min(5e-10, 1e-14 * Math.max(Math.abs(Number(a)), Math.abs(Number(total))));
  return Math.abs(Number(a) + weight * Number(b) - Number(total)) <= slack ? "=" : "≈";
}

/** "6 + (-4) = 2". */
export function formatSum(
  a: number,
  b: number,
  total: number,
  digits?: number,
): [sum: string, total: string] {
  const [first, second, whole] = [a, b, total].map((value) => formatNumber(value, digits));
  return [`${first} + ${b < 0 ? `(${second})` : second} ${sumSign(first, second, whole)}`, whole];
}

/** The names along a route, with "…" for the middle of a long one. */
export function namesAlong<Stop, Name>(
  route: ArrayLike<Stop>,
  name: (stop: Stop) => Name,
  most = 8,
): (Name | string)[] {
  const names = (from: number, length: number): Name[] =>
    Array.from({ length }, (_, index) => name(route[from + index] as Stop));
  if (route.length <= most) return names(0, route.length);
  const end = Math.floor(most / 2);
  return [...names(0, most - end - 1), "…", ...names(route.length - end, end)];
}

/** "S → A → G". */
export function formatRoute<Stop>(
  route: ArrayLike<Stop>,
  name: (stop: Stop) => string,
  most?: number,
): string {
  return namesAlong(route, name, most).join(" → ");
}

/** Writes a column of numbers with their points in line, and with up to four decimals to tell them apart. */
export function columnFormat(values: readonly number[]): (value: number) => string {
  const least = Math.max(4, ...values.map(leastDigits));
  const digits = values.every(Number.isInteger) ? 0 : Math.min(digitsToTell(...values), least);
  return (value) => (digits === 0 || !Number.isFinite(value) ? formatNumber(value) : value.toFixed(digits));
}
