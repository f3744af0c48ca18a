import * as view from "../../../web/answers/table.ts";
import { writeAnswer } from "../../../web/export/answer.ts";
import { finish } from "../../../web/jobs/work.ts";

export const wholeTable = (subject) => finish(view.wholeTable(subject));

export const writeStepTable = (subject, format, { blank = false } = {}) =>
  finish(writeAnswer(view.table, subject, format, blank));
