import { html, type TemplateResult } from "lit";
import { Dices } from "lucide";
import {
  type GeneratorKind,
  generate,
  generatorLabels,
  graphKinds,
  gridKinds,
} from "../../engine/generate.ts";
import { blankGraph, setDirected } from "../../kinds/graph/edits.ts";
import { blankGrid } from "../../kinds/grid/edits.ts";
import { kindOf } from "../../kinds/index.ts";
import { limits } from "../../scene/limits.ts";
import type { Scene } from "../../scene/types.ts";
import { type Choice, checkbox, field, iconButton, numberField, selectField } from "../kit/controls.ts";
import { closeDialog } from "../kit/dialog.ts";
import { define } from "../kit/panel.ts";
import { openContent } from "./files.ts";
import { openScene } from "./open.ts";
import { PreviewDialog } from "./preview.ts";

type Kind = GeneratorKind | "blank-grid" | "blank-graph" | "text";
type Size = "width" | "height" | "nodes" | "seed";

const generated = (value: GeneratorKind): Choice<Kind> => ({ value, label: generatorLabels[value] });
const kinds: readonly Choice<Kind>[] = [
  { value: "blank-grid", label: "Empty grid" },
  ...gridKinds.map(generated),
  { value: "blank-graph", label: "Graph to draw" },
  ...graphKinds.map(generated),
  { value: "text", label: "From typed or pasted text" },
];

class NewDialog extends PreviewDialog<{ scene: Scene }> {
  #kind: Kind = "blank-grid";
  #choices = { width: 41, height: 25, nodes: 12, seed: 1, directed: false };

  protected override async makeDraft(): Promise<{ scene: Scene } | null> {
    const kind = this.#kind;
    const { width, height, directed } = this.#choices;
    if (kind === "text") return null;
    if (kind === "blank-graph") return { scene: setDirected(blankGraph(), directed) };
    return { scene: kind === "blank-grid" ? blankGrid(width, height) : await generate(kind, this.#choices) };
  }

  protected override render(): TemplateResult {
    const choose = (kind: Kind): void => {
      this.#kind = kind;
      this.#choices.nodes = kind === "roads" ? 1000 : 12;
      this.redraft();
    };
    return this.frame(
      "New map",
      html`${selectField("Kind", kinds, this.#kind, choose)}
        ${this.#kind === "text" ? this.#textForm() : html`${this.#fields()}${this.preview()}${this.actions("Create", ({ scene }) => this.#open(scene))}`}`,
    );
  }

  #fields(): TemplateResult {
    const kind = this.#kind;
    const change = (patch: object): void => {
      Object.assign(this.#choices, patch);
      this.redraft();
    };
    const oneWay = checkbox("Edges go one way", this.#choices.directed, (directed) => change({ directed }));
    if (kind === "blank-graph") return oneWay;
    const size = (label: string, key: Size, min: number, max: number): TemplateResult =>
      numberField(label, this.#choices[key], { min, max, step: 1 }, (value) => change({ [key]: value }));
    const sizes =
      kind === "graph" || kind === "roads"
        ? size("Nodes", "nodes", 2, limits.graphNodes)
        : html`${size("Width", "width", 1, limits.gridSide)}${size("Height", "height", 1, limits.gridSide)}`;
    const seed = html`<div class="row seed">${size("Seed", "seed", 0, 2 ** 32 - 1)}
      ${iconButton("Another seed", Dices, () => change({ seed: Math.floor(Math.random() * 10_000) }))}</div>`;
    return html`<div class="fields">${sizes}${kind === "blank-grid" ? null : seed}</div>
      ${kind === "graph" ? oneWay : null}`;
  }

  #textForm(): TemplateResult {
    const { session } = this;
    const open = async (): Promise<void> => {
      const area = this.renderRoot.querySelector("textarea");
      if (!area?.reportValidity()) return;
      try {
        await openContent(session, area.value);
        if (session.view.dialog === "new") area.closest("dialog")?.close();
      } catch (error) {
        this.failure = error;
        this.requestUpdate();
      }
    };
    const hint = "A text grid, an edge list, an adjacency list or matrix, DOT, a scene or a link.";
    return html`${field("Text", html`<textarea rows="9" required spellcheck="false" placeholder=${"S A 2\nA G 3\nS G 7"}></textarea>`, hint)}
      ${this.preview()}
      <div class="actions">
        <button type="button" class="outlined" @click=${closeDialog}>Cancel</button>
        <button type="button" class="primary" @click=${open}>Open</button>
      </div>`;
  }

  /** A map of the same kind keeps the rules and the searches that the user has set up. */
  #open(scene: Scene): void {
    const { rules, searches } = this.session.scene;
    const isAlike = kindOf(scene) === kindOf(this.session.scene) && !searches?.some(({ mistake }) => mistake);
    openScene(
      this.session,
      isAlike ? { ...scene, ...(rules && { rules }), ...(searches && { searches }) } : scene,
    );
    if (this.#kind === "blank-grid") this.session.setView({ tool: "wall" });
    if (this.#kind === "blank-graph") this.session.setView({ tool: "node" });
  }
}

define("wayfront-new-dialog", NewDialog);
