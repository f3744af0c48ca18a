// A gradebook that Canvas or Moodle exported, with one column filled in so that it can be imported again.
import Papa from "papaparse";
import { studentKey } from "../engine/practice.ts";
import { inputError } from "./errors.ts";
import { cellsOf, delimiters, indices, isIdLike, isNameHeading } from "./sheet.ts";

export interface RosterOptions {
  /** The heading of the column to fill, or a part of it. */
  column?: string;
  /** What a full score is worth, in place of what the roster says. */
  points?: number;
  /** The heading of a new column, if none is named. */
  title: string;
}

const usualPoints = 100;

/** The same for a name's words in any order, with or without a comma. */
const keyOf = (name: string): string => studentKey(name.replaceAll(",", " ")).split(" ").sort().join(" ");
const plain = (heading: string): string => heading.normalize("NFKC").trim().toLowerCase();
/** Canvas ends a heading with the assignment's id, and Moodle with how grades are shown: "(Real)". */
const suffix = /\s*\([^()]*\)\s*$/;
/** Moodle also puts the kind of activity in front. */
const titleIn = (heading: string): string =>
  plain(heading)
    .replace(suffix, "")
    .replace(/^[^:]*: */, "");
const isPointsRow = (row: string[]): boolean => row.some((cell) => plain(cell) === "points possible");

export class Roster {
  readonly #header: string[];
  /** All that is below the header, Canvas's rows of settings included. */
  readonly #rows: string[][];
  readonly #delimiter: string;
  readonly #column: number;
  readonly #points: number | undefined;
  readonly #hasDecimalComma: boolean;
  readonly #rowsByKey = new Map<string, Set<string[]>>();
  readonly isNewColumn: boolean;
  readonly students: string[][];

  constructor(text: string, options: RosterOptions) {
    const headerIn = (rows: string[][]): number =>
      rows.findIndex(
        (row) => row.filter((cell) => cell.trim()).length > 1 && row.some((cell) => isNameHeading(cell)),
      );
    const { delimiter, table } = delimiters
      .map((delimiter) => ({ delimiter, table: cellsOf(text, delimiter) }))
      .map(({ delimiter, table }) => ({
        delimiter,
        table: headerIn(table) < 0 ? [] : table.slice(headerIn(table)),
      }))
      .reduce((best, other) => ((other.table[0]?.length ?? 0) > (best.table[0]?.length ?? 0) ? other : best));
    if (table.length < 2) throw inputError("not-a-roster");
    this.#delimiter = delimiter;
    [this.#header, ...this.#rows] = table;
    this.#hasDecimalComma = this.#rows.some((row) => row.some((cell) => /^\d+,\d\d$/.test(cell.trim())));

    const headings = this.#header.map(plain);
    // Canvas names a student in the columns before this one, of which "ID" is always one.
    const section = headings.indexOf(
      "section",
      headings.includes("id") ? headings.indexOf("id") : headings.length,
    );
    this.#column = this.#chooseColumn(options.column, section);
    this.isNewColumn = this.#column === this.#header.length;
    if (this.isNewColumn) this.#addColumn(options.column ?? options.title, options.points ?? usualPoints);
    this.#points = options.points;

    const naming = indices(section < 0 ? headings.length : section).filter(
      (at) => at !== this.#column && (section >= 0 || this.#namesStudents(at)),
    );
    this.students = this.#rows.filter((row) => !isPointsRow(row) && naming.some((at) => row[at]?.trim()));
    this.#index(naming);
    // Before the marking, which may take a while.
    for (const row of this.students) this.pointsFor(row);
  }

  get heading(): string {
    return this.#header[this.#column];
  }

  /** The students that all these names could belong to. A name that the roster lacks rules out nobody. */
  find(names: string[]): "none" | "several" | string[] {
    const [first, ...rest] = names.flatMap((name) => this.#rowsByKey.get(keyOf(name)) ?? []);
    if (!first) return "none";
    const agreed = [...first].filter((row) => rest.every((rows) => rows.has(row)));
    return agreed.length === 1 ? agreed[0] : "several";
  }

  pointsFor(student: string[]): number {
    const most = this.#header.findIndex((heading) => plain(heading) === "maximum grade");
    const stated = (most < 0 ? this.#rows.find(isPointsRow)?.[this.#column] : student[most])?.trim();
    const points = this.#points ?? (stated ? Number(stated.replace(",", ".")) : usualPoints);
    if (!(points > 0)) throw inputError("roster-points", { column: this.heading, found: stated ?? "" });
    return points;
  }

  /** `share` is from 0 to 1. */
  fill(student: string[], share: number): void {
    const score = String(Math.round(100 * share * this.pointsFor(student)) / 100);
    student[this.#column] = this.#hasDecimalComma ? score.replace(".", ",") : score;
  }

  /** No cell is guarded against a spreadsheet, since the platform would import the guard too. */
  get csv(): string {
    return `${Papa.unparse([this.#header, ...this.#rows], { delimiter: this.#delimiter })}\r\n`;
  }

  /** One past the last for a new column, of which Canvas makes an assignment. Moodle wants its own columns only. */
  #chooseColumn(wanted: string | undefined, section: number): number {
    const header = this.#header;
    const isCanvas = section >= 0;
    const open = indices(header.length).filter((at) => at > section && header[at].trim());
    const sought = plain(wanted ?? "grade");
    const tests = [
      (heading: string) => plain(heading) === sought,
      (heading: string) =>
        wanted !== undefined && [plain(heading).replace(suffix, ""), titleIn(heading)].includes(sought),
    ];
    const found =
      tests.map((test) => open.filter((at) => test(header[at]))).find((some) => some.length > 0) ?? [];
    if (found.length === 1 && (wanted !== undefined || !isCanvas)) return found[0];
    if (isCanvas && (found.length === 0 || wanted === undefined)) return header.length;
    const graded = open.filter((at) => suffix.test(header[at]));
    const known = [found, graded, open].find((some) => some.length > 0) ?? [];
    throw inputError("roster-column", { found: wanted, known: known.map((at) => header[at]) });
  }

  #addColumn(heading: string, points: number): void {
    this.#header.push(heading);
    if (!this.#rows.some(isPointsRow)) this.#rows.unshift(["Points Possible"]);
    for (const row of this.#rows) {
      while (row.length < this.#column) row.push("");
      row[this.#column] = isPointsRow(row) ? String(points) : "";
    }
  }

  /** In any language, Moodle begins with the names and an id, and has addresses somewhere. */
  #namesStudents(at: number): boolean {
    const heading = this.#header[at];
    if (suffix.test(heading)) return false;
    return at < 3 || isNameHeading(heading) || this.#rows.some((row) => /^\S+@\S+$/.test(row[at] ?? ""));
  }

  #index(naming: number[]): void {
    // Half a name could be that of someone who is not on the roster.
    const isHalf = (at: number): boolean =>
      !/id\b|login|user|mail|full|^\s*(name|student)\s*$/i.test(this.#header[at]) &&
      this.students.filter((row) => isIdLike(row[at] ?? "")).length < this.students.length / 2;
    const halves = naming.slice(0, 2).every(isHalf) && naming.length > 1 ? naming.slice(0, 2) : [];
    const wholes = naming.filter((at) => !halves.includes(at));
    for (const row of this.students) {
      const names = [halves.map((at) => row[at] ?? "").join(" "), ...wholes.map((at) => row[at] ?? "")];
      for (const key of names.map(keyOf).filter(Boolean))
        this.#rowsByKey.set(key, (this.#rowsByKey.get(key) ?? new Set()).add(row));
    }
  }
}
