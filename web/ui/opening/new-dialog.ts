import { html, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { type GeneratorKind, generatorLabels, graphKinds, gridKinds } from "../../engine/generate.ts";
import { Cancelled, type Job } from "../../jobs/job.ts";
import { perform } from "../../jobs/perform.ts";
import type { LaidOut } from "../../jobs/tasks.ts";
import { blankGraph, setDirected } from "../../kinds/graph/edits.ts";
import { blankGrid } from "../../kinds/grid/edits.ts";
import { kindOf } from "../../kinds/index.ts";
import { newPuzzle } from "../../kinds/puzzle/edits.ts";
import { limits } from "../../scene/limits.ts";
import type { Scene } from "../../scene/types.ts";
import { type Choice, checkbox, field, iconButton, numberField, selectField } from "../kit/controls.ts";
import { closeDialog } from "../kit/dialog.ts";
import { define } from "../kit/panel.ts";
import { ownMap } from "../session/identity.ts";
import { openContent, waysOn } from "./files.ts";
import { type Built, build, openScene, turnOf } from "./open.ts";
import { PreviewDialog } from "./preview.ts";

type Kind = GeneratorKind | "blank-grid" | "blank-graph" | "puzzle" | "text";
type Size = "width" | "height" | "nodes" | "seed" | "depth";

const generated = (value: GeneratorKind): Choice<Kind> => ({ value, label: generatorLabels[value] });
const kinds: readonly Choice<Kind>[] = [
  { value: "blank-grid", label: "Empty grid" },
  ...gridKinds.map(generated),
  { value: "blank-graph", label: "Graph to draw" },
  ...graphKinds.map(generated),
  { value: "puzzle", label: "Sliding puzzle" },
  { value: "text", label: "From typed or pasted text" },
];

/** From these sizes a worker is worth its start. */
const large = { cells: 100_000, nodes: 5000 };

const usualSize = { width: 41, height: 25 };

class NewDialog extends PreviewDialog<Built> {
  #kind: Kind = "blank-grid";
  #choices = { ...usualSize, nodes: 12, seed: 1, depth: 12, directed: false };

  protected override async makeDraft(job: Job): Promise<Built | null> {
    if (this.#kind === "text") return null;
    const { scene, layout } = await this.#map(this.#kind, job);
    return build({ scene: this.#withSettings(scene), layout }, job);
  }

  async #map(kind: Exclude<Kind, "text">, job: Job): Promise<LaidOut> {
    const options = { ...this.#choices };
    const { width, height, nodes, directed } = options;
    if (kind === "blank-graph") return { scene: setDirected(blankGraph(), directed) };
    if (kind === "blank-grid") return { scene: blankGrid(width, height) };
    if (kind === "puzzle") return { scene: await newPuzzle(options, options) };
    const isLarge = graphKinds.some((each) => each === kind)
      ? nodes > large.nodes
      : width * height > large.cells;
    return perform("generate", { kind, options }, job, isLarge);
  }

  protected override render(): TemplateResult {
    const choose = (kind: Kind): void => {
      if (kind === "puzzle") Object.assign(this.#choices, { width: 3, height: 3 });
      else if (this.#kind === "puzzle") Object.assign(this.#choices, usualSize);
      this.#kind = kind;
      this.#choices.nodes = kind === "roads" ? 1000 : 12;
      this.redraft();
    };
    return this.frame(
      "New map",
      html`${selectField("Kind", kinds, this.#kind, choose)}
        ${this.#kind === "text" ? this.#textForm() : html`${this.#fields()}${this.preview()}${this.actions("Create", (built) => this.#open(built))}`}`,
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
    const [least, most] = kind === "puzzle" ? [2, limits.puzzleSide] : [1, limits.gridSide];
    const sizes =
      kind === "graph" || kind === "roads"
        ? size("Nodes", "nodes", 2, limits.graphNodes)
        : html`${size("Width", "width", least, most)}${size("Height", "height", least, most)}
          ${kind === "puzzle" ? size("Moves to shuffle", "depth", 0, limits.shuffleMoves) : null}`;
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
        await openContent(session, area.value, undefined, turnOf(), this.jobs);
        if (session.view.dialog === "new") area.closest("dialog")?.close();
      } catch (error) {
        this.failure = error instanceof Cancelled ? null : error;
        this.requestUpdate();
      }
    };
    const hint = "A text grid, an edge list, an adjacency list or matrix, DOT, a scene or a link.";
    return html`${field("Text", html`<textarea rows="9" required spellcheck="false" placeholder=${"S A 2\nA G 3\nS G 7"}></textarea>`, hint)}
      ${this.preview()}
      ${waysOn(session, this.failure).map(({ label, act }) => html`<button type="button" class="link" @click=${act}>${label}</button>`)}
      <div class="actions">
        <button type="button" class="outlined" @click=${closeDialog}>Cancel</button>
        <button type="button" class="primary" @click=${open}>Open</button>
      </div>`;
  }

  /** A map of the same kind keeps the rules and the searches that the user has set up. */
  #withSettings(scene: Scene): Scene {
    const { rules, searches } = this.session.scene;
    const isAlike = kindOf(scene) === kindOf(this.session.scene) && !searches?.some(({ mistake }) => mistake);
    return isAlike ? { ...scene, ...(rules && { rules }), ...(searches && { searches }) } : scene;
  }

  #open({ scene, world }: Built): void {
    openScene(this.session, scene, turnOf(), world, ownMap());
    if (this.#kind === "blank-grid") this.session.setView({ tool: "wall" });
    if (this.#kind === "blank-graph") this.session.setView({ tool: "node" });
  }
}

define("wayfront-new-dialog", NewDialog);
