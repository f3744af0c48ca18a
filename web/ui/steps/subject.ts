import { html, type TemplateResult } from "lit";
import type { RecordedSearch } from "../../explain/index.ts";
import type { Session } from "../session.ts";

/** The search that the tabs explain, or `null` when its settings cannot run. */
export function subjectOf({ world, timeline, view }: Session): RecordedSearch | null {
  return timeline && { world, timeline, coordinates: view.coordinates };
}

export function nothingToExplain({ lane }: Session): TemplateResult {
  return html`<p class="muted">There are no steps yet. ${lane.problem}</p>`;
}
