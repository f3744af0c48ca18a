import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { csvOf } from "../../../web/export/csv.ts";

test("CSV reads back as written, with a mark before each text that could be a formula", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'aé1 ,;"\n\r\t=+-@') });
  const table = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 });
  const shown = (text: string) =>
    [..."=+-@"].includes(text.trimStart()[0]) || ["\t", "\r"].includes(text[0]) ? `'${text}` : text;
  fc.assert(
    fc.property(table, (rows) => {
      const { data } = Papa.parse(csvOf(rows), { delimiter: ",", newline: "\r\n", skipEmptyLines: true });
      expect(data).toEqual(rows.map((row) => row.map(shown)));
    }),
    { seed: 1 },
  );
});

test("a negative number stays a number", () => {
  // Tables hold their costs as text, and a cost may be negative. Anything more than a numeral is still defused.
  expect(csvOf([[-1, "-1.5", "-1+A1", "-1e3", "-1\n=A1"]])).toBe(
    `\ufeff-1,-1.5,"'-1+A1","'-1e3","'-1\n=A1"\r\n`,
  );
});
