// Rows of delimited text, against Papa Parse.
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { finish } from "../../../web/jobs/work.ts";
import { textRows } from "../../../web/scene/readers/rows.ts";

function rowsOf(text, delimiter = ",", hasComments = false) {
  const rows = [];
  finish(textRows(text, delimiter, hasComments)((cells, line) => rows.push([line, ...cells])));
  return rows;
}

test.each([",", ";", "\t"])("cells at %j are those of Papa Parse, and so are the refusals", (delimiter) => {
  const texts = fc
    .array(fc.constantFrom("a", "b c", '"', '""', '"d"', "\n", delimiter, delimiter), { maxLength: 12 })
    .map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      const { data, errors } = Papa.parse(text, { delimiter, newline: "\n" });
      if (errors.length > 0) return void expect(() => rowsOf(text, delimiter)).toThrow(/quot/);
      const rows = data
        .map((row) => row.map((cell) => cell.trim()))
        .filter((row) => row.length > 1 || row[0]);
      expect(rowsOf(text, delimiter).map(([, ...cells]) => cells)).toEqual(rows);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a row has the line on which it begins", () => {
  expect(rowsOf('a,"b\nc" \n\nd, "e,f"')).toEqual([
    [1, "a", "b\nc"],
    [4, "d", "e,f"],
  ]);
  expect(() => rowsOf('a,b\n"c,d\ne,f')).toThrow(/^Line 2/);
});

test("a quote in a remark swallows no row", () => {
  expect(rowsOf('# in feet,"roughly\na,b', ",", true)).toEqual([[2, "a", "b"]]);
});
