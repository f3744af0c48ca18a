// What the user opens by dialog, drop or paste.

import { companionKind } from "../../engine/read.ts";
import { isQuestion } from "../../errors/message.ts";
import { Cancelled } from "../../jobs/job.ts";
import { kindOf } from "../../kinds/index.ts";
import { binaryKind } from "../../scene/binary.ts";
import { bytesOf, checkFileSize, textOf } from "../../scene/decode.ts";
import { InputError, inputError } from "../../scene/input-error.ts";
import { isAddress, isLink } from "../../scene/link.ts";
import { rosImageOf } from "../../scene/readers/pgm.ts";
import { ChoiceError, type FileContent } from "../../scene/reading.ts";
import { counted } from "../../scene/wording.ts";
import { tookAsWork } from "../check/arrival.ts";
import { presentPlayback, presentPreferences } from "../element/presentation.ts";
import { addCollection } from "../maps/collection.ts";
import { ownMap } from "../session/identity.ts";
import { problemText } from "../session/problems.ts";
import type { Notice, Origin } from "../session/view.ts";
import type { Session } from "../session.ts";
import { addCompanion } from "./companions.ts";
import { isSuperseded, type Prepared, prepare, show, stopIfSuperseded, turnOf } from "./open.ts";
import { asPgm, bitmapOf, shadesOf } from "./picture.ts";

/** Shows a file that has been read, and says how it was read. */
export function showFile(session: Session, prepared: Prepared, name?: string, turn = turnOf()): void {
  const { origin, view = {} } = prepared;
  const change = {
    label: "Change how it is read",
    act: () => session.setView({ dialog: origin && { file: origin } }),
  };
  // Whether moves go one way is always open to choice.
  const hasChoices =
    origin && (origin.reading.alternatives.length > 0 || kindOf(prepared.scene).hasOneWayMoves);
  if (!show(session, { ...prepared, arrival: ownMap(name) }, turn, hasChoices ? [change] : [])) return;
  presentPreferences(session, view);
  void presentPlayback(session, view);
}

function isCollection(content: FileContent): boolean {
  const start =
    typeof content === "string"
      ? content.slice(0, 64)
      : new TextDecoder().decode(new Uint8Array(content as ArrayBuffer).subarray(0, 64));
  return /^\s*\{\s*"wayfrontMaps"/.test(start);
}

async function addMaps(session: Session, content: FileContent, name: string): Promise<void> {
  if (!session.storage.lasting) throw inputError("collection-in-embed", { name });
  const { added, known } = await session.jobs.run(`Opening ${name}`, (job) =>
    addCollection(content, name, job),
  );
  const others = known > 0 ? ` ${counted(known, "map")} ${known === 1 ? "was" : "were"} there already.` : "";
  session.notify({ tone: "good", text: `Added ${counted(added, "map")} to Your maps.${others}` });
  session.setView({ dialog: "maps" });
}

/** Refused texts, so that whoever reports the error can offer the import dialog. */
const refusedFiles = new WeakMap<object, Omit<Origin, "reading">>();

/** The way on after an error of `openContent`, if it was about a text. */
export function waysOn(session: Session, error: unknown): NonNullable<Notice["actions"]> {
  const file = refusedFiles.get(error as object);
  return file ? [{ label: "Choose how to read it", act: () => session.setView({ dialog: { file } }) }] : [];
}

function report(session: Session, error: unknown): void {
  const actions = waysOn(session, error);
  if (actions.length === 0) session.report(error);
  else session.notify({ text: problemText(error), tone: "bad", actions });
}

function hasLines(content: FileContent): boolean {
  try {
    const text = textOf(content);
    return /\S/.test(text) && !isAddress(text) && !isLink(text);
  } catch {
    return false;
  }
}

/** A word, a number or a phrase that was on the clipboard may pass for a tiny map. */
function isStray({ reading, origin }: Prepared): boolean {
  return (
    origin !== null &&
    (reading.height === 1 || (reading.edges ?? 2) < 2) &&
    !/\n\s*\S/.test(String(origin.content).trim())
  );
}

/** Opens a map, a companion or a log, or asks what an unclear file means. Rejects on bad input. */
export async function openContent(
  session: Session,
  content: FileContent,
  name?: string,
  turn = turnOf(),
  jobs = session.jobs,
): Promise<void> {
  if (isCollection(content)) return addMaps(session, content, name ?? "The pasted text");
  const kind = companionKind(content, session.scene);
  if (kind) return addCompanion(session, kind, content, name ?? "The pasted text");
  const anyway = (): void => void openMap(session, content, name).catch((error) => report(session, error));
  if (!tookAsWork(session, content, name ?? "The pasted text", anyway))
    await openMap(session, content, name, turn, jobs);
}

async function openMap(
  session: Session,
  content: FileContent,
  name?: string,
  turn = turnOf(),
  jobs = session.jobs,
  ros?: FileContent,
): Promise<void> {
  const options = { name, labels: true, ...(ros && { ros }) };
  try {
    await jobs.run(`Opening ${name ?? "the pasted text"}`, async (job) => {
      stopIfSuperseded(session, job, turn);
      const prepared = await prepare(content, options, job);
      try {
        // Text that is typed into a dialog is meant as a map.
        const isPasted = name === undefined && session.view.dialog === null;
        if (isPasted && isStray(prepared)) session.setView({ dialog: { file: { content, options } } });
        else showFile(session, prepared, name, turn);
      } finally {
        prepared.world.dispose();
      }
    });
  } catch (error) {
    if (error instanceof Cancelled && isSuperseded(session, turn)) return;
    if (error instanceof InputError && hasLines(content)) refusedFiles.set(error, { content, options });
    // A slip in typed text is best mended where it was typed.
    if (!(error instanceof ChoiceError) || (session.view.dialog === "new" && !isQuestion(error.code)))
      throw error;
    session.setView({ dialog: { file: { content, options } } });
  }
}

export function openText(session: Session, text: string): Promise<void> {
  return openContent(session, text).catch((error) => report(session, error));
}

/** Opens a map, with any of its companions. */
export async function openFiles(session: Session, files: readonly File[]): Promise<void> {
  const turn = turnOf();
  try {
    for (const file of files) checkFileSize(file.size);
    session.setView({ dialog: null });
    const read = await Promise.all(
      files.map(async (file) => ({ file, name: file.name, content: await file.arrayBuffer() })),
    );
    const picture = read.find(
      ({ file, content }) =>
        /^image\/(png|jpeg|gif|webp|bmp|avif)$/.test(file.type) || binaryKind(bytesOf(content)) === "picture",
    )?.file;
    const ros = read.find(({ content }) => rosImageOf(content));
    // A ROS .yaml goes with the picture beside it, or else with the robot's map that is open.
    const { origin } = session.view;
    const shown =
      origin?.reading.format === "pgm" ? { name: origin.options.name, content: origin.content } : undefined;
    const map = ros && (read.find((other) => other !== ros) ?? shown);
    if (map) {
      const greys =
        picture &&
        (await session.jobs.run(`Opening ${picture.name}`, async (job) =>
          job.run(shadesOf(await bitmapOf(picture))),
        ));
      return await openMap(
        session,
        greys ? await asPgm(greys) : map.content,
        map.name,
        turn,
        session.jobs,
        ros.content,
      );
    }
    if (picture) return session.setView({ dialog: { picture } });
    const rank = (content: ArrayBuffer): number =>
      companionKind(content, session.scene) ? 0 : content.byteLength;
    // The map goes first. A table of h is known only once its graph is open, and is the smaller file.
    for (const [index, { name, content }] of read
      .sort((a, b) => rank(b.content) - rank(a.content))
      .entries()) {
      if (index > 0 && (session.view.dialog || isSuperseded(session, turn))) break;
      if (index > 0 && !companionKind(content, session.scene)) {
        throw inputError("second-map", { name });
      }
      await openContent(session, content, name, turn);
    }
  } catch (error) {
    report(session, error);
  }
}
