// Where links that are made for other people lead: the playground's own address, or the one at which it is published.
import { html, type TemplateResult } from "lit";
import { inputError } from "../../scene/input-error.ts";
import { field } from "../kit/controls.ts";
import type { Panel } from "../kit/panel.ts";
import type { Session } from "../session.ts";
import { homeOf, isLocal, pageAddress, scriptAddress, scriptBeside } from "./home.ts";

const key = "home-1";
/** A guest has no storage. */
const typedIn = new WeakMap<Session, string>();

function needsAddress(panel: Panel): boolean {
  const home = homeOf(panel);
  return !home || isLocal(home);
}

function typedAddress(session: Session): string {
  const typed = typedIn.get(session) ?? session.storage.get(key);
  return typeof typed === "string" ? typed.trim() : "";
}

/** The page that a link should open, and its script. Throws `InputError` if there is no whole address. */
export function published(panel: Panel): { home: string; script: string | null } {
  const typed = needsAddress(panel) ? typedAddress(panel.session) : "";
  const home = typed ? pageAddress(typed) : homeOf(panel);
  if (!home) throw inputError("link-needs-whole-address");
  return { home, script: typed ? scriptBeside(home) : scriptAddress };
}

/** Asks for the address, where the playground's own is of no use to others. */
export function publishedField(panel: Panel, changed: () => void): TemplateResult | null {
  if (!needsAddress(panel)) return null;
  const { session } = panel;
  const onChange = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    typedIn.set(session, value);
    session.storage.set(key, value);
    changed();
  };
  const input = html`<input type="url" placeholder="https://example.edu/wayfront/" .value=${typedAddress(session)} @change=${onChange}>`;
  return field("Published address", input);
}
