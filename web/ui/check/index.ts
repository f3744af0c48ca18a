// Starts Check my work. The rest of this folder is loaded when it is first needed.
import { chosenView } from "../element/panels.ts";
import type { Session } from "../session.ts";

/** Starts the check when its view is first chosen, whether or not the panel is in sight. Returns the way to stop. */
export function connectCheck(session: Session): () => void {
  const isChosen = (): boolean => chosenView(session)?.id === "check";
  let started: Promise<(() => void) | null> | undefined;
  const follow = (topic: string): void => {
    if (started || (topic !== "view" && topic !== "scene") || !isChosen()) return;
    started = import("./checker.ts").then(({ checkerOf }) =>
      session.disposed ? null : checkerOf(session).connect(isChosen),
    );
  };
  follow("view");
  const stop = session.subscribe(follow);
  return () => {
    stop();
    void started?.then((stopChecking) => stopChecking?.());
  };
}
