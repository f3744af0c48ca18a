import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Job } from "../../jobs/job.ts";
import { isKind, kindOf } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { checkbox, field, numberField } from "../kit/controls.ts";
import { define } from "../kit/panel.ts";
import { ownMap } from "../session/identity.ts";
import { type Prepared, prepare, show, turnOf } from "./open.ts";
import { rowsOf, shadesOf } from "./picture.ts";
import { PreviewDialog } from "./preview.ts";

const usualSide = 200;

interface Choices {
  width?: number;
  /** Lightness, in percent. */
  threshold: number;
  lightWalls: boolean;
}

class PictureDialog extends PreviewDialog<Prepared> {
  static override properties: PropertyDeclarations = { picture: { attribute: false } };

  declare picture: File;
  #bitmap: ImageBitmap | undefined;
  #choices: Choices = { threshold: 50, lightWalls: false };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#bitmap?.close();
    this.#bitmap = undefined;
  }

  protected override async makeDraft(job: Job): Promise<Prepared> {
    const { name } = this.picture;
    this.#bitmap ??= await createImageBitmap(this.picture).catch(() => {
      throw inputError("bad-picture", { name });
    });
    const bitmap = this.#bitmap;
    const choices = this.#choices;
    choices.width ??= Math.ceil(
      bitmap.width * Math.min(1, usualSide / Math.max(bitmap.width, bitmap.height)),
    );
    const height = Math.max(1, Math.round((choices.width * bitmap.height) / bitmap.width));
    if (height > limits.gridSide)
      throw inputError("picture-too-high", { rows: height, limit: limits.gridSide });
    const rows = rowsOf(
      shadesOf(bitmap, choices.width, height),
      2.55 * choices.threshold,
      choices.lightWalls,
    );
    const prepared = await prepare({ version: 1, title: name, grid: { rows } }, {}, job);
    const summary = `Read as a picture: ${kindOf(prepared.scene).measure(prepared.scene).text}.`;
    return { ...prepared, reading: { ...prepared.reading, summary } };
  }

  protected override render(): TemplateResult {
    const { width, threshold, lightWalls } = this.#choices;
    const change = (patch: Partial<Choices>): void => {
      Object.assign(this.#choices, patch);
      this.redraft();
    };
    const slider = html`<input type="range" min="1" max="99" .value=${String(threshold)}
      @input=${(event: Event) => change({ threshold: (event.target as HTMLInputElement).valueAsNumber })}>`;
    const scene = this.draft?.scene;
    const rows = scene && isKind(scene, "grid") ? scene.grid.rows : undefined;
    const range = {
      min: 1,
      max: limits.gridSide,
      step: 1,
      hint: rows && `${rows[0]?.length} × ${rows.length} cells`,
    };
    return this.frame(
      `Open ${this.picture.name}`,
      html`${this.preview()}
        <div class="fields">
          ${field("Threshold", slider, `Walls are ${lightWalls ? "over" : "under"} ${threshold}% lightness`)}
          ${numberField("Width in cells", width, range, (cells) => change({ width: cells }))}
        </div>
        ${checkbox("The walls are the light parts", lightWalls, (on) => change({ lightWalls: on }))}
        ${this.actions("Open", (draft) => show(this.session, { ...draft, arrival: ownMap(this.picture.name) }, turnOf()))}`,
    );
  }
}

define("wayfront-picture-dialog", PictureDialog);
