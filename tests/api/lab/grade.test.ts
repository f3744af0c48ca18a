import Papa from "papaparse";
import { beforeAll, describe, expect, test } from "vitest";
import { codesOf, readAnswerSheet } from "../../../web/cli/answer-sheet.ts";
import { createWorld } from "../../../web/engine/world.ts";
import { encodeLink } from "../../../web/scene/link.ts";
import type { Scene } from "../../../web/scene/types.ts";
import { temporaryFolder, wayfront } from "../../support/programs.ts";
import { handIn } from "./student.ts";

const assignment: Scene = {
  version: 1,
  grid: { rows: [".."] },
  start: [0, 0],
  goal: [1, 0],
  practice: { version: 1, personal: { seed: 3, steps: 8 } },
};
const rosters = {
  "canvas.csv": `Student,ID,SIS User ID,SIS Login ID,Section,Homework 3 (77),Essay (78),Current Score
,,,,,Manual Posting,,
    Points\u00a0Possible,,,,,20.00,5.00,(read only)
"Byron, Ada",101,7001,abyron,A,,4.00,80.00
"Wei, Li",102,0042,lwei,A,,,
"Wei, Li",103,7003,lwei2,B,EX,,
`,
  "moodle.csv": `Vorname;Nachname;ID-Nummer;E-Mail-Adresse;"Aufgabe: Suche (Punkte)";"Kurs gesamt (Punkte)"
Ada;Byron;7001;ada@example.edu;-;42
Zoë;Smith;7002;zs@example.edu;-;12,50
Li;Wei;42;li@example.edu;-;-
`,
  "worksheet.csv": `Identifier,"Full name","Email address",Status,Grade,"Maximum Grade"
"Participant 5","Ada Byron",ada@example.edu,Submitted,,8.00
`,
};
const cwd = temporaryFolder({
  "room.txt": "G..\n...\n..S\n",
  ...rosters,
  "assignment.json": JSON.stringify(assignment),
});

describe("wayfront grade", () => {
  const codes: Record<string, string> = {};
  beforeAll(async () => {
    const world = await createWorld(assignment);
    for (const student of ["Ada Byron", "=1+1", "0042", "Li Wei", "Ann Marie Lee", "Lee, Bo"])
      codes[student] = handIn(world, student);
    codes.Zoë = handIn(world, "Zoë", [0, 5]);
    codes.Cy = handIn(world, "Cy", [], 3);
  });

  async function grade(input: string, source = "assignment.json", ...flags: string[]) {
    const outcome = await wayfront(["grade", source, "-", ...flags], { cwd, input });
    return { ...outcome, rows: Papa.parse<string[]>(outcome.stdout, { skipEmptyLines: true }).data };
  }

  test("marks each row on its own, and keeps names as text", async () => {
    const lines = [
      "student,code",
      `Zoë,${codes.Zoë}`,
      `Bo,"${codes.Zoë.slice(0, -1)}`,
      `Cy,${codes.Cy}`,
      `Di,${codes.Zoë}`,
      "Ed,",
      `=1+1,${codes["=1+1"]}`,
      `42,${codes["0042"]}`,
      `zoë,${codes.Zoë}`,
    ];
    const { code, rows, stderr } = await grade(
      lines.join("\n"),
      await encodeLink(assignment, "https://example.edu/"),
    );
    expect(code).toBe(0);
    expect(rows).toEqual([
      ["student", "score", "correct", "questions", "status", "note"],
      ["Zoë", "75", "6", "8", "finished", ""],
      ["Bo", "", "", "", "refused", expect.stringContaining("damaged")],
      ["Cy", "37.5", "3", "8", "unfinished", "Answered 3."],
      ["Di", "", "", "", "refused", expect.stringContaining("another name")],
      ["Ed", "", "", "", "missing", "There is no code."],
      ["'=1+1", "100", "8", "8", "finished", ""],
      ["42", "100", "8", "8", "finished", ""],
      ["zoë", "75", "6", "8", "finished", expect.stringContaining("earlier row")],
    ]);
    expect(stderr).toContain("Marked 5 of 8 rows.");
  });

  test("finds the name among a form's columns", async () => {
    const { rows } = await grade(
      `Timestamp,Email,Last name,First name,Paste your code\n1/2/2026,a@example.edu,Byron,Ada,${codes["Ada Byron"]}`,
    );
    expect(rows[1].slice(0, 4)).toEqual(["a@example.edu", "Byron", "Ada", "100"]);
  });

  test.each(["Matriculation number", "Roll number", "NetID", "SID", "Nombre", "学号"])(
    "finds an id under %s, and keeps that column",
    async (heading) => {
      const { rows } = await grade(`Name,Email,${heading},Age,Code\nBo,b@example.edu,42,20,${codes["0042"]}`);
      expect(rows.map((row) => row.slice(0, 4))).toEqual([
        ["Name", "Email", heading, "score"],
        ["Bo", "b@example.edu", "42", "100"],
      ]);
    },
  );

  test.each([
    ["Name", '"Wei, Li"', "Li Wei"],
    ["Name", "Wei Li", "Li Wei"],
    ["Name", "Bo Lee", "Lee, Bo"],
    ["Last name,First name,Middle name", "Lee,Ann,Marie", "Ann Marie Lee"],
    ["Etunimi,Email,Sukunimi", "Bo,b@example.edu,Lee", "Lee, Bo"],
  ])("under %s, %s fits the code of %s", async (header, names, student) => {
    expect((await grade(`${header},Response 1\n${names},${codes[student]}`)).stderr).toContain(
      "Marked 1 of 1 row.",
    );
  });

  test("finds a code among words, and in any of several columns", async () => {
    const code = codes["Li Wei"];
    const cells = [
      `Code: ${code},`,
      `,"Hi, it is ${code}. Thanks!"`,
      `${codes.Zoë},${code}`,
      `-,${code.replaceAll("-", " ")} bye`,
      "-,-",
    ];
    const { rows } = await grade(
      ["Name,Response 1,Response 2", ...cells.map((cell) => `Li Wei,${cell}`)].join("\n"),
    );
    expect(rows.map((row) => row[4])).toEqual([
      "status",
      "finished",
      "finished",
      "finished",
      "finished",
      "missing",
    ]);
  });

  describe("--roster", () => {
    const fill = (lines: string[], ...flags: string[]) =>
      grade(lines.join("\n"), "assignment.json", "--roster", ...flags);

    test("fills a column of Canvas to its points, and guesses at nobody", async () => {
      const answers = [
        "name,login,code",
        `Ada Byron,,${codes["Ada Byron"]}`,
        `Li Wei,,${codes["Li Wei"]}`,
        `Li Wei,abyron,${codes["Li Wei"]}`,
        `Zoë,lwei,${codes.Zoë}`,
        `Cy,lwei,${codes.Cy}`,
        `Cy,,${codes.Cy}`,
      ];
      const { stdout, stderr } = await fill(answers, "canvas.csv", "--column", "homework 3");
      const expected = rosters["canvas.csv"]
        .replace("abyron,A,", "abyron,A,20")
        .replace("lwei,A,", "lwei,A,15");
      expect(Papa.parse(stdout).data).toEqual(Papa.parse(expected).data);
      expect(stderr.match(/more than one student|earlier row|Nobody/g)).toEqual([
        "more than one student",
        "more than one student",
        "earlier row",
        "Nobody",
      ]);
      expect(stderr).toContain('"Homework 3 (77)", out of 20, for 2 of 3 students.');
    });

    test("adds a column for Canvas", async () => {
      const { rows } = await fill([`42,${codes["0042"]}`], "canvas.csv", "--column", "New", "--points", "10");
      expect(rows.map((row) => row[8])).toEqual(["New", "", "10", "", "10", ""]);
    });

    test("fills Moodle's export in any language, but not by half a name", async () => {
      const answers = [`Ada Byron,${codes["Ada Byron"]}`, `Zoë,${codes.Zoë}`, `42,${codes["0042"]}`];
      const { stdout } = await fill(answers, "moodle.csv", "--column", "Suche", "--points", "2.5");
      expect(stdout.split("\r\n").slice(1)).toEqual([
        "Ada;Byron;7001;ada@example.edu;2,5;42",
        "Zoë;Smith;7002;zs@example.edu;-;12,50",
        "Li;Wei;42;li@example.edu;2,5;-",
        "",
      ]);
    });

    test("fills Moodle's grading worksheet", async () => {
      const { rows } = await fill([`Zoë,ada@example.edu,${codes.Zoë}`], "worksheet.csv");
      expect(rows[1].slice(4)).toEqual(["6", "8.00"]);
    });

    test.each([
      [["moodle.csv"], '--column "Aufgabe: Suche (Punkte)" or'],
      [["canvas.csv", "--column", "Current Score"], '"(read only)"'],
      [["room.txt"], "needs a header"],
    ])("refuses %j", async (flags, message) => {
      expect(await fill([`Zoë,${codes.Zoë}`], ...flags)).toMatchObject({
        code: 2,
        stdout: "",
        stderr: expect.stringContaining(message),
      });
    });
  });

  test.each([
    ["room.txt", "student,code\n", "not an assignment"],
    ["assignment.json", "one,two\n1,2\n", "column of codes"],
  ])("refuses %s with %j", async (source, input, message) => {
    expect(await grade(input, source)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

const code = "W1-C26X-A83Z-0";
test.each([
  `student,code\nBo,lost it\n"Byron, Ada",${code}`,
  `Homework 3, week 2\nExported;today\n\nNAME;Answer;;\nBo;lost it;;\n;;;\n Byron, Ada ; ${code} ;;\n`,
  `sep=;\nNom;Réponse\nBo;lost it\nByron, Ada;${code}`,
  `code\tcomment\tstudent_id\nlost it\t\tBo\n${code}\t"two\nlines"\tByron, Ada`,
])("a spreadsheet's table is read: %j", (text) => {
  const sheet = readAnswerSheet(text);
  expect(sheet.rows.map((row) => [sheet.nameColumns.map((at) => row[at]), codesOf(row, sheet)[0]])).toEqual([
    [["Bo"], "lost it"],
    [["Byron, Ada"], code],
  ]);
});

test.each(["Bo,W1-C2", "Ann,absent", "Ismail,no code", "ann@mail.example,no answer", "student7,late"])(
  "with no header, %s is a student's row",
  (row) => {
    expect(readAnswerSheet(`${row}\nAda,${code}`).rows).toHaveLength(2);
  },
);

test.each(["Surname,Response 1", "Wer,Response 1", "学号,代码"])("%s is a header", (row) => {
  expect(readAnswerSheet(`${row}\n42,${code}`).header).toEqual(row.split(","));
});
