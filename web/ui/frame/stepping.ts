// Moves of the cursor, shared by the buttons, the keys and the element's methods.

import type { NodeIndex } from "../../engine/contract.ts";
import { type LineStop, narrate, type Sentence, stopAt, stopBeside } from "../../explain/index.ts";
import { formatPlace, nounOf } from "../../kinds/index.ts";
import { speeds } from "../session/player.ts";
import type { Session } from "../session.ts";
import { subjectOf } from "../steps/subject.ts";

/** The sentence for the active search's step, or for its line when stepping by line. */
export function narrationOf(session: Session): Sentence {
  const subject = subjectOf(session);
  if (!subject) return [];
  const { position } = subject.timeline.state;
  const { stop } = session.cursor;
  const { sentence } = (stop && stopAt(subject, position, stop)) ?? narrate(subject, position);
  return (stop ? undefined : session.lane.retell?.(position, sentence)) ?? sentence;
}

/** From inside an expansion, forward completes it and back undoes it. */
export function stepBy(session: Session, by: 1 | -1): Promise<void> {
  const { position, stop } = session.cursor;
  return session.seek(stop && by === 1 ? position : position + by);
}

export function stepByLine(session: Session, by: 1 | -1): void {
  const subject = subjectOf(session);
  if (!subject) return;
  const { timeline } = subject;
  const go = (position: number, from: Pick<LineStop, "event" | "index"> | null): boolean => {
    if (position > timeline.recorded) timeline.record(1);
    const stop = position < 0 ? null : stopBeside(subject, position, from, by);
    if (stop) void session.seek(position, stop);
    return stop !== null;
  };

  const { position } = timeline.state;
  const { stop } = session.cursor;
  // A search that ended earlier has no lines here, and must not pull the others back to its own end.
  if (by === -1 && session.cursor.position > position) {
    void session.seek(session.cursor.position - 1);
    return;
  }
  // With no stop, the cursor is past all of its expansion's lines.
  if ((stop || by === -1) && go(position, stop)) return;
  if (!go(position + by, null) && by === 1) void session.seek(Math.max(position, session.cursor.position));
}

/** Goes to a moment that may lie past what is recorded so far, or says that there is none. */
async function jump(session: Session, find: () => number | null | undefined, none: string): Promise<void> {
  const { lane, cursor } = session;
  session.player.pause();
  let position = find() ?? null;
  while (position === null && lane.timeline && lane.length === null) {
    await new Promise((resume) => setTimeout(resume, 100));
    if (session.disposed || session.lane !== lane || session.cursor !== cursor) return;
    position = find() ?? null;
  }
  if (position === null) session.notify({ text: none });
  else await session.seek(position);
}

export function jumpToNext(session: Session, what: "rise" | "reopening"): Promise<void> {
  const none = what === "rise" ? "f does not rise after this step." : "No node is reopened after this step.";
  return jump(session, () => session.timeline?.next(what), none);
}

export function jumpToNextPass(session: Session): Promise<void> {
  return jump(session, () => session.timeline?.next("rise"), "There is no other after this step.");
}

export function jumpToNode(session: Session, node: NodeIndex): Promise<void> {
  const name = formatPlace(session.scene, session.world.placeOf(node), session.view.coordinates);
  const shown = session.timeline?.onMap();
  const none = `This search never expands ${name}${shown?.shownGoals ? " with these goals left" : ""}.`;
  return jump(session, () => shown?.whenExpanded(node), none);
}

/** Lets the next pick on the map choose the node to jump to. */
export function askForNode(session: Session): void {
  const text = `Pick a ${nounOf(session.scene)} on the map, to go to the step that expanded it.`;
  const notice = { text, actions: [{ label: "Cancel", act: () => {} }] };
  const picker = (node: NodeIndex): void => {
    if (node < 0) return;
    session.notify(null);
    void jumpToNode(session, node);
  };
  session.notify(notice);
  session.setView({ picker });
  const stop = session.subscribe(() => {
    if (session.notice === notice) return;
    stop();
    if (session.view.picker === picker) session.setView({ picker: null });
  });
}

export function togglePlay({ player }: Session): void {
  if (player.playing) player.pause();
  else player.play();
}

export function changeSpeed({ player }: Session, by: 1 | -1): void {
  const next =
    by === 1
      ? speeds.find((speed) => speed > player.speed)
      : speeds.findLast((speed) => speed < player.speed);
  if (next) player.setSpeed(next);
}
