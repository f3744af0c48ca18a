import { css, html, type TemplateResult } from "lit";
import { mapKeysOf } from "../../canvas/keys.ts";
import { dialog } from "../kit/dialog.ts";
import type { Session } from "../session.ts";
import { learningLinks } from "./learn.ts";
import { shortcuts } from "./shortcuts.ts";

export const helpStyles = css`
  .sheet { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22em), 1fr)); gap: 1em 2em; align-items: start; }
  .sheet dl { display: grid; grid-template-columns: auto 1fr; gap: 0.4em 0.8em; margin: 0.5em 0 0; }
  .sheet dt { max-width: 10em; }
  .sheet dd { margin: 0; }
  kbd {
    display: inline-block; min-width: 1.7em; margin-inline-end: 0.25em; padding: 0 0.35em; text-align: center;
    border: 1px solid var(--border); border-radius: 5px; background: var(--background); font-family: inherit;
  }
`;

function keyList(title: string, rows: readonly (readonly [readonly string[], string])[]): TemplateResult {
  return html`<div><h3>${title}</h3><dl>${rows.map(
    ([keys, action]) => html`<dt>${keys.map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd>`,
  )}</dl></div>`;
}

export function helpDialog(session: Session): TemplateResult {
  const anywhere = shortcuts
    .filter(({ allowed }) => allowed(session))
    .map(({ shown, action }) => [shown, action] as const);
  const onMap = mapKeysOf(session.scene).map(({ keys, action }) => [keys, action] as const);
  const links = learningLinks(session).map(
    ({ href, label }) => html`<a class="button outlined" href=${href} target="_blank">${label}</a>`,
  );
  return dialog(
    { title: "Help and shortcuts", wide: true, closed: () => session.setView({ dialog: null }) },
    html`<p>Press Play to watch the search, or step through it and read why each node is taken. Point at any node for its
        numbers. Draw on the map or drag its ends, and the search runs again at once.</p>
      ${links.length > 0 ? html`<div class="row wrap">${links}</div>` : null}
      <div class="sheet">${keyList("Anywhere", anywhere)}${keyList("On the map", onMap)}</div>`,
  );
}
