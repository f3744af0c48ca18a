// The part of wayfront export that writes a view of the Answers tab, or worksheets of one.
import type { Answer, Asked } from "../answers/answer.ts";
import { answers, answersFor, tableFor } from "../answers/index.ts";
import { setRanges, usualSet, type WorksheetSet } from "../answers/sets.ts";
import { worksheets } from "../answers/worksheet.ts";
import { type AnswerFormat, writeAnswer } from "../export/answer.ts";
import { type ExportJob, type ExportKind, searchOf } from "../export/kinds.ts";
import { paperFile } from "../export/paper.ts";
import { finish } from "../jobs/work.ts";
import { listed } from "../scene/wording.ts";
import type { FlagGroup, Flags } from "./command.ts";
import { inputError } from "./errors.ts";

export const answerOnlyKinds = ["text", "worksheet"];
const formats: readonly AnswerFormat[] = ["text", "csv", "markdown", "latex", "svg"];
const setKeys = ["versions", "seed", "steps"] as const;
const extras = answers.flatMap(({ id, extra }) => (extra ? { id, ...extra } : []));

export const answerFlags: FlagGroup = {
  title: "Answers and worksheets",
  flags: {
    view: {
      value: "NAME",
      about: `Which answer to write: ${listed(
        answers.map(({ id }) => id),
        "or",
      )}. The default is the step table.`,
    },
    ...Object.fromEntries(
      extras.map(({ id, flag, label }) => [flag, { about: `${label}, with --view ${id}.` }]),
    ),
    versions: { value: "N", about: "Make N worksheets, each with a small map of its own." },
    seed: { value: "N", about: `The same seed gives the same maps. The default is ${usualSet.seed}.` },
    steps: {
      value: "N",
      about:
        "About how many steps each search takes, or for Bellman-Ford and Floyd-Warshall each graph's nodes.",
    },
    "no-answers": { about: "Leave out a worksheet's answer sheets." },
  },
};

function setOf(flags: Flags): WorksheetSet | undefined {
  const set: WorksheetSet = { ...usualSet };
  for (const key of setKeys) {
    const found = flags.number(key);
    const { least, most } = setRanges[key];
    if (found === undefined) continue;
    if (flags.text("versions") === undefined)
      throw inputError("flag-needs", { flag: `--${key}`, needs: "--versions" });
    if (!Number.isInteger(found) || found < least || found > most)
      throw inputError("flag-out-of-range", { flag: `--${key}`, least, most, found });
    set[key] = found;
  }
  return flags.text("versions") === undefined ? undefined : set;
}

function chosen(job: ExportJob, flags: Flags): [Answer, Asked] {
  const search = searchOf(job);
  const view = flags.text("view") ?? tableFor(search).id;
  const suited = answersFor(search);
  const answer = suited.find(({ id }) => id === view);
  if (!answer) throw inputError("view-does-not-suit", { view, known: suited.map(({ id }) => id) });
  const extra = answer.extra && flags.on(answer.extra.flag);
  if (extra && !answer.extra?.suits(search.timeline.plan))
    throw inputError("flag-needs", { flag: `--${answer.extra?.flag}`, needs: "a search that keeps one" });
  return [answer, { ...search, extra }];
}

/** What `--as name` means with these flags, unless that is an export like any other. */
export function answerKind(
  name: string,
  flags: Flags,
): Pick<ExportKind, "of" | "mediaType" | "write"> | undefined {
  const view = flags.text("view");
  const stray = extras.find(({ id, flag }) => flags.on(flag) && id !== view);
  if (stray) throw inputError("flag-needs", { flag: `--${stray.flag}`, needs: `--view ${stray.id}` });
  const set = setOf(flags);
  const withAnswers = !flags.on("no-answers") && !flags.on("blank");
  if (name === "worksheet") {
    const write: ExportKind["write"] = (job) => ({
      content: paperFile(
        finish(worksheets(...chosen(job, flags), { options: job.world.optionsOf(0), withAnswers, set })),
      ),
    });
    return { of: "table", mediaType: "text/html", write };
  }
  if (set || flags.on("no-answers"))
    throw inputError("flag-needs", { flag: set ? "--versions" : "--no-answers", needs: "--as worksheet" });
  if (view === undefined && name !== "text") return undefined;
  const format = formats.find((each) => each === name);
  if (!format)
    throw inputError("flag-needs", {
      flag: "--view",
      needs: `--as ${listed([...formats, "worksheet"], "or")}`,
    });
  return {
    of: "table",
    mediaType: "text/plain",
    write: (job) => finish(writeAnswer(...chosen(job, flags), format, job.blank)),
  };
}
