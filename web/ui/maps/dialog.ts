import { css, html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { Download, Pencil, Trash2 } from "lucide";
import type { Job } from "../../jobs/job.ts";
import { Jobs } from "../../jobs/jobs.ts";
import { limits } from "../../scene/limits.ts";
import type { Scene } from "../../scene/types.ts";
import { iconButton, status } from "../kit/controls.ts";
import { closeDialog, dialog } from "../kit/dialog.ts";
import { download } from "../kit/download.ts";
import { icon } from "../kit/icon.ts";
import "../kit/jobs.ts";
import { define, Panel } from "../kit/panel.ts";
import { sharedStyles } from "../kit/styles.ts";
import "../kit/thumbnail.ts";
import { isUnfinished } from "../opening/unfinished.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";
import { deleteMap, renameMap } from "./changes.ts";
import { collectionOf } from "./collection.ts";
import { allSaved } from "./keeper.ts";
import { listMaps, openSaved, readMap } from "./saved.ts";
import { type Entry, labelOf } from "./store.ts";

/** A larger map would take seconds to draw. */
const mostDrawn = 4_200_000;

const when = (time: number, timeStyle: "short" | "medium"): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle });

/** Numbers the maps that share a name. An id begins with the time it was made, so an edit changes no number. */
function namesakeNumbers(entries: readonly Entry[]): Map<Entry, number> {
  const byLabel = new Map<string, Entry[]>();
  for (const entry of [...entries].sort((a, b) => a.id.localeCompare(b.id, "en"))) {
    const namesakes = byLabel.get(labelOf(entry)) ?? [];
    namesakes.push(entry);
    byLabel.set(labelOf(entry), namesakes);
  }
  const shared = [...byLabel.values()].filter(({ length }) => length > 1);
  return new Map(shared.flatMap((namesakes) => namesakes.map((entry, index) => [entry, index + 1] as const)));
}

/** "Your maps". */
class MapsDialog extends Panel {
  static override styles = [
    sharedStyles,
    css`
      ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21em, 100%), 1fr)); gap: 0.5em; margin: 0; padding: 2px; max-height: 62dvh; list-style: none; }
      li.row { gap: 0; min-height: 5.4em; padding-inline-end: 0.3em; border: 1px solid var(--border); border-radius: 12px; }
      li[aria-current="true"] { border-color: var(--accent); }
      .open { flex: 1; justify-content: flex-start; gap: 0.75em; min-width: 0; padding: 0.45em; text-align: start; }
      .open b, .open .hint { display: block; }
      .name { display: flex; gap: 0.3em; }
      .picture { flex: none; width: 7em; aspect-ratio: 8 / 5; border: 1px solid var(--border); border-radius: var(--radius); }
      span.picture { display: grid; place-items: center; }
      .note { padding-inline: 0.75em 0.4em; }
      .where { flex: 1 1 16em; }
      @media (width < 30em) { .picture { width: 4.3em; } .open { gap: 0.5em; } }
    `,
  ];

  protected override readonly topics: readonly Topic[] = [];
  readonly #jobs = new Jobs();
  #entries: Entry[] | null = null;
  /** A deleted map keeps its place in the list, with Undo, until the dialog closes. */
  readonly #deleted = new Map<Entry, () => Promise<void>>();
  #renaming: Entry | null = null;
  #numbers = new Map<Entry, number>();
  #problem = "";
  /** Another tab has saved or deleted a map, or has closed and left a save to be made. */
  readonly #onStorage = (): void => void this.#list();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("storage", this.#onStorage);
    void this.#do(() => allSaved(this.session));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("storage", this.#onStorage);
    this.#jobs.cancelAll();
  }

  protected override render(): TemplateResult | null {
    if (!this.#entries) return null;
    const { session } = this;
    const entries = this.#entries;
    const all = [...entries, ...this.#deleted.keys()].sort((a, b) => b.changedAt - a.changedAt);
    this.#numbers = namesakeNumbers(all);
    const closed = (): void => void (session.view.dialog === "maps" && session.setView({ dialog: null }));
    const list = html`<ul class="scroll">${repeat(
      all,
      ({ version }) => version,
      (entry) => this.#item(entry),
    )}</ul>`;
    return dialog(
      { title: "Your maps", wide: all.length > 1, closed },
      html`${all.length > 0 ? list : html`<p>No maps yet. Each one that you draw, type, generate or open is kept here.</p>`}
        <div role="alert" ?hidden=${!this.#problem}>${this.#problem && status("bad", this.#problem)}</div>
        <wayfront-jobs .jobs=${this.#jobs}></wayfront-jobs>
        <div class="row wrap">
          <p class="where muted small">They are kept in this browser only. To bring a download back, use Open.</p>
          <button type="button" class="outlined" ?disabled=${entries.length === 0} @click=${() => this.#do(() => this.#download())}>
            ${icon(Download)}Download all</button>
        </div>`,
    );
  }

  #item(entry: Entry): TemplateResult {
    const undo = this.#deleted.get(entry);
    const isRenaming = this.#renaming?.version === entry.version;
    const content = undo ? this.#gone(entry, undo) : isRenaming ? this.#nameForm(entry) : this.#map(entry);
    const isOpen = !undo && this.session.history.identity.version === entry.version;
    return html`<li class="row" data-id=${entry.id} aria-current=${isOpen}>${content}</li>`;
  }

  #map(entry: Entry): TemplateResult {
    const { session } = this;
    const name = labelOf(entry);
    const number = this.#numbers.get(entry);
    const label = number ? `${name} (${number})` : name;
    const open = (event: Event): void => {
      closeDialog(event);
      void openSaved(session, entry);
    };
    const remove = async (): Promise<void> => void this.#deleted.set(entry, await deleteMap(session, entry));
    const source = async (job: Job): Promise<Scene> => (await readMap(entry, job)).scene;
    const picture =
      entry.size > mostDrawn || isUnfinished(entry.id)
        ? html`<span class="picture muted small" aria-hidden="true">No preview</span>`
        : html`<wayfront-thumbnail class="picture" .source=${source}></wayfront-thumbnail>`;
    const details = [
      entry.fileName,
      entry.summary,
      when(entry.changedAt, number ? "medium" : "short"),
    ].filter((text) => text && text !== name);
    return html`<button type="button" class="open" title=${label} @click=${open}>${picture}
        <span class="grow"><span class="name"><b class="clip">${name}</b> ${number && html`<span>(${number})</span>`}</span> ${details.map((text) => html`<span class="hint clip">${text}</span> `)}</span>
      </button>
      ${iconButton(`Rename ${label}`, Pencil, () => void this.#rename(entry, entry))}
      ${iconButton(`Delete ${label}`, Trash2, () => void this.#do(remove, entry))}`;
  }

  #gone(entry: Entry, undo: () => Promise<void>): TemplateResult {
    const restore = async (): Promise<void> => {
      await undo();
      this.#deleted.delete(entry);
    };
    return html`<div class="row grow note"><p class="grow clip muted" role="status">Deleted “${labelOf(entry)}”</p>
      <button type="button" class="outlined" @click=${() => this.#do(restore, entry)}>Undo</button></div>`;
  }

  #nameForm(entry: Entry): TemplateResult {
    const save = (): void => {
      const input = this.renderRoot.querySelector("input");
      if (!input?.reportValidity()) return;
      const title = input.value.trim();
      void this.#do(async () => {
        if (title !== labelOf(entry)) await renameMap(this.session, entry, title);
        this.#renaming = null;
      }, entry);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
      event.preventDefault();
      if (event.key === "Enter") save();
      else void this.#rename(null, entry);
    };
    return html`<div class="row grow note">
      <input class="grow" type="text" aria-label="Name" required pattern=".*\\S.*" maxlength="200" .value=${labelOf(entry)} @keydown=${onKey}>
      <button type="button" class="primary" @click=${save}>Save</button></div>`;
  }

  #rename(renaming: Entry | null, focused: Entry): Promise<void> {
    this.#renaming = renaming;
    return this.#show(focused);
  }

  async #download(): Promise<void> {
    const entries = (await listMaps()).filter(({ isOwn }) => isOwn);
    const file = await this.#jobs.run("Gathering the maps", (job) => collectionOf(entries, job));
    download("wayfront-maps.json", file);
    if (file.size > limits.fileBytes)
      this.#problem =
        "That file is too large for Wayfront to open again. Export the largest maps one by one.";
  }

  /** Runs a change, and lists the maps afresh. */
  async #do(change: () => Promise<void>, focused?: Entry): Promise<void> {
    this.#problem = "";
    await change().catch((error) => {
      this.#problem = problemText(error);
    });
    await this.#list(focused);
  }

  async #list(focused?: Entry): Promise<void> {
    this.#entries = (await listMaps()).filter(({ isOwn }) => isOwn);
    await this.#show(focused);
  }

  /** A change removes the control that asked for it, so the focus goes to what takes its place. */
  async #show(focused?: Entry): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const item = focused && this.renderRoot.querySelector(`[data-id="${CSS.escape(focused.id)}"]`);
    item?.querySelector<HTMLElement>("input, button")?.focus();
    item?.querySelector("input")?.select();
  }
}

define("wayfront-maps-dialog", MapsDialog);
