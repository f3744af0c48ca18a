// A setting that is refused gets a notice, which must not outlast the next change.
import type { Session } from "../session.ts";

export function refuse(session: Session, error: unknown): void {
  session.report(error);
  const { notice } = session;
  const stop = session.subscribe((topic) => {
    if (topic !== "scene" && session.notice === notice) return;
    stop();
    if (session.notice === notice) session.notify(null);
  });
}

export function trySetting(session: Session, change: () => void): void {
  try {
    change();
  } catch (error) {
    refuse(session, error);
  }
}
