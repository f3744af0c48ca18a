import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Job } from "../../jobs/job.ts";
import { isKind, kindOf } from "../../kinds/index.ts";
import { inputError } from "../../scene/input-error.ts";
import { limits } from "../../scene/limits.ts";
import { checkbox, field, numberField } from "../kit/controls.ts";
import { define } from "../kit/panel.ts";
import { ownMap } from "../session/identity.ts";
import { type Prepared, prepare, show, turnOf } from "./open.ts";
import {
  bitmapOf,
  gatesOf,
  isFramed,
  type Pixels,
  rowsOf,
  shadesOf,
  usualWidth,
  wallsOf,
} from "./picture.ts";
import { PreviewDialog } from "./preview.ts";

interface Choices {
  width?: number;
  /** Lightness, in percent. */
  threshold: number;
  lightWalls: boolean;
  /** Until it is chosen, a picture is trimmed if a wall runs round it. */
  trims?: boolean;
  keepsThin: boolean;
}

class PictureDialog extends PreviewDialog<Prepared> {
  static override properties: PropertyDeclarations = { picture: { attribute: false } };

  declare picture: File;
  #shades: Pixels | undefined;
  #isTrimmed = false;
  #choices: Choices = { threshold: 50, lightWalls: false, keepsThin: true };

  protected override async makeDraft(job: Job): Promise<Prepared> {
    const { threshold, lightWalls, trims, keepsThin } = this.#choices;
    this.#shades ??= await job.run(shadesOf(await bitmapOf(this.picture)), "Reading");
    const isWall = (shade: number): boolean => shade < 2.55 * threshold !== lightWalls;
    let walls = await job.run(wallsOf(this.#shades, isWall, true), "Reading");
    this.#isTrimmed = trims ?? isFramed(walls);
    if (!this.#isTrimmed) walls = await job.run(wallsOf(this.#shades, isWall, false), "Reading");
    const width = this.#choices.width ?? usualWidth(walls);
    const height = Math.max(1, Math.round((width * walls.height) / walls.width));
    if (height > limits.gridSide)
      throw inputError("picture-too-high", { rows: height, limit: limits.gridSide });
    const rows = await job.run(rowsOf(walls, width, height, keepsThin), "Reading");
    const prepared = await prepare(
      { version: 1, title: this.picture.name, grid: { rows }, ...gatesOf(rows) },
      {},
      job,
    );
    const summary = `Read as a picture: ${kindOf(prepared.scene).measure(prepared.scene).text}.`;
    return { ...prepared, reading: { ...prepared.reading, summary } };
  }

  protected override render(): TemplateResult {
    const { width, threshold, lightWalls, trims = this.#isTrimmed, keepsThin } = this.#choices;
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
      placeholder: "automatic",
      hint: rows && `${rows[0]?.length} × ${rows.length} cells`,
    };
    return this.frame(
      `Open ${this.picture.name}`,
      html`${this.preview()}
        <div class="fields">
          ${field("Threshold", slider, `Walls are ${lightWalls ? "over" : "under"} ${threshold}% lightness`)}
          ${numberField("Width in cells", width ?? rows?.[0].length, range, (cells) => change({ width: cells }))}
        </div>
        ${checkbox("The walls are the light parts", lightWalls, (on) => change({ lightWalls: on }))}
        ${checkbox("Trim the margin", trims, (on) => change({ trims: on }))}
        ${checkbox("Keep thin walls", keepsThin, (on) => change({ keepsThin: on }))}
        ${this.actions("Open", (draft) => show(this.session, { ...draft, arrival: ownMap(this.picture.name) }, turnOf()))}`,
    );
  }
}

define("wayfront-picture-dialog", PictureDialog);
