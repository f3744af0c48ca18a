import { chosenView } from "../element/panels.ts";
import type { Session } from "../session.ts";
import { checkerOf } from "./checker.ts";

/** Checks while its view is chosen, whether or not the panel is in sight. Returns the way to stop. */
export function connectCheck(session: Session): () => void {
  return checkerOf(session).connect(() => chosenView(session)?.id === "check");
}
