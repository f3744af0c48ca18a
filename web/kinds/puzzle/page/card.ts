// The corner of the search tree: how a board's h adds up, or else the solution as it slides, or else the goal.
import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { RotateCcw } from "lucide";
import type { NodeIndex, Timeline } from "../../../engine/contract.ts";
import type { Result } from "../../../engine/results.ts";
import { estimateName } from "../../../explain/titles.ts";
import type { Puzzle, Tiles } from "../../../scene/types.ts";
import { iconButton } from "../../../ui/kit/controls.ts";
import { define, Panel } from "../../../ui/kit/panel.ts";
import { sharedStyles } from "../../../ui/kit/styles.ts";
import type { Topic } from "../../../ui/session.ts";
import { boardsOf, sumOf } from "../core.ts";
import { boardStyles, boardView } from "./board.ts";

/** Milliseconds for each move of the solution. */
const pace = 450;

class BoardCard extends Panel {
  static override properties: PropertyDeclarations = { timeline: { attribute: false } };
  static override styles = [
    sharedStyles,
    boardStyles,
    css`
      :host { position: absolute; inset: 0; container-type: size; pointer-events: none; }
      .card { position: absolute; top: 6px; right: 6px; display: grid; justify-items: center; gap: 0.2em; padding: 0.4em; font-size: 0.88em; --tile: clamp(14px, 4.5cqmin, 26px); }
      .terms { --tile: clamp(24px, 8cqmin, 38px); }
      .terms p { width: 0; min-width: max(100%, 9em); text-align: center; }
      @container (width < 240px) { .card:not(.terms) { display: none; } }
      .row { gap: 0; font-variant-numeric: tabular-nums; }
      button { pointer-events: auto; --control: 1.9em; }
    `,
  ];

  declare timeline: Timeline;
  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "view", "hover"];
  #solution: Result | null = null;
  #move = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected override render(): TemplateResult | null {
    const { session, timeline } = this;
    const { puzzle } = session.scene;
    if (!puzzle || !session.lanes.some((lane) => lane.timeline === timeline)) return null;
    const { hovered, world, view, lanes } = session;
    const { goals, estimate } = timeline.plan;
    const solution = timeline.state.status === "found" && !view.concealed ? timeline.result : null;
    if (solution !== this.#solution) this.#play(solution);
    if (hovered >= 0 && estimate !== "zero" && !view.concealed) return this.#terms(puzzle, hovered);
    if (solution) {
      const { path } = solution;
      return html`<div class="card"><b>Solution</b>${boardView(puzzle, path[this.#move] as Tiles, this.#move > 0)}
        <div class="row">${this.#move} of ${path.length - 1}${iconButton("Play the solution again", RotateCcw, () => this.#play(solution))}</div></div>`;
    }
    if (goals.length !== 1 || lanes.length > 1) return null;
    return html`<div class="card"><b>Goal</b>${boardView(puzzle, world.placeOf(goals[0]) as Tiles, false)}</div>`;
  }

  #terms(puzzle: Puzzle, node: NodeIndex): TemplateResult {
    const { plan } = this.timeline;
    const boards = boardsOf(this.session.world);
    const terms = boards.terms(node, plan);
    const [own, conflicts] = [0, 1].map((part) => sumOf(terms.map((term) => term[part])));
    const face = (tile: number, classes: string, square: number): TemplateResult => {
      const [moves, extra] = terms[square];
      return html`<span class=${classes}>${tile}<small>${moves}${extra > 0 ? `+${extra}` : ""}</small></span>`;
    };
    return html`<div class="card terms" role="status"><b>h = ${conflicts > 0 ? `${own} + ${conflicts} = ` : ""}${own + conflicts}</b>
      ${boardView(puzzle, boards.placeOf(node), false, face)}
      <p class="muted">What each tile adds to ${estimateName(plan)}</p></div>`;
  }

  #play(solution: Result | null, move = 0): void {
    clearTimeout(this.#timer);
    [this.#solution, this.#move] = [solution, move];
    this.requestUpdate();
    if (!solution || move >= solution.path.length - 1) return;
    this.#timer = setTimeout(
      () => this.isConnected && this.#play(solution, move + 1),
      move === 0 ? 2 * pace : pace,
    );
  }
}

define("wayfront-board-card", BoardCard);
