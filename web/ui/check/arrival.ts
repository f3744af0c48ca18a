// Leads a log that is opened, dropped or pasted as if it were a map to Check my work.
import { pastedText } from "../../check/entries.ts";
import { fieldFor } from "../../check/recognise.ts";
import { inputError } from "../../scene/input-error.ts";
import type { FileContent } from "../../scene/reading.ts";
import { tabsOf } from "../element/panels.ts";
import type { Session } from "../session.ts";

/** False if the content may be a map. `openAsMap` is the way on for a map that only looks like a log. */
export function tookAsWork(
  session: Session,
  content: FileContent,
  name: string,
  openAsMap: () => void,
): boolean {
  const head =
    typeof content === "string"
      ? content
      : new TextDecoder().decode(new Uint8Array(content as ArrayBuffer).subarray(0, 4000));
  const field = fieldFor(head, session.world);
  if (!field) return false;
  if (!tabsOf(session).some(({ id }) => id === "check")) throw inputError("log-is-no-map", { name });
  const { work, tab } = session.view;
  const text = pastedText(content);
  session.setView({ tab: "check", work: { ...work, [field]: text, lines: undefined, reversed: undefined } });
  const instead = (): void => {
    session.setView({ work, tab });
    openAsMap();
  };
  session.notify({
    text: `${name} looks like what a search printed, so Check my work compares it with the open map.`,
    actions: [{ label: "Open it as a map", act: instead }],
  });
  return true;
}
