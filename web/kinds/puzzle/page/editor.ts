// Sets a puzzle's start and goal: by sliding, typing or shuffling. It also sets its size.
import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { paletteStyles } from "../../../canvas/live-palette.ts";
import { goalsOf, setGoals, setStart } from "../../../scene/ends.ts";
import { limits } from "../../../scene/limits.ts";
import type { PuzzleScene, Tiles } from "../../../scene/types.ts";
import { field, iconButton, numberField, segmented } from "../../../ui/kit/controls.ts";
import { define, Panel } from "../../../ui/kit/panel.ts";
import { sharedStyles } from "../../../ui/kit/styles.ts";
import type { Topic } from "../../../ui/session.ts";
import { trySetting } from "../../../ui/settings/refusals.ts";
import { formatPlace, kindOf } from "../../index.ts";
import { boardsOf } from "../core.ts";
import { newPuzzle } from "../edits.ts";
import { solvedBoard, swapped } from "../tiles.ts";
import { boardStyles, boardView } from "./board.ts";

export type Way = "Slide" | "Type" | "Shuffle" | "Size";

const ends = ["Start", "Goal"] as const;
type End = (typeof ends)[number];

/** An arrow slides a tile that way, so the blank goes the other. */
const blankMoves: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
};

class BoardsEditor extends Panel {
  static override properties: PropertyDeclarations = { way: {} };
  static override styles = [
    sharedStyles,
    paletteStyles,
    boardStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6em; padding: 0.4em; --tile: 46px; }
      .board { align-self: center; }
      .hint { max-width: 19em; }
      input[type="text"] { width: 23em; max-width: 100%; }
      .row { align-items: end; }
      input[type="number"] { width: 7em; }
    `,
  ];

  declare way: Way;
  protected override readonly topics: readonly Topic[] = ["scene"];
  #end: End = "Start";
  #shuffle = { depth: 12, seed: 1 };
  /** Typed text that is no board stays, marked, until the scene changes, so that one wrong tile can be mended. */
  #refused: Partial<Record<End, string>> = {};

  protected override sessionChanged(topic: Topic): void {
    if (topic === "scene") this.#refused = {};
    super.sessionChanged(topic);
  }

  get #scene(): PuzzleScene {
    return this.session.scene as PuzzleScene;
  }

  #boardAt(end: End): Tiles {
    const scene = this.#scene;
    return ((end === "Start" ? scene.start : goalsOf(scene)[0]) as Tiles) ?? solvedBoard(scene.puzzle);
  }

  #set(end: End, tiles: Tiles): void {
    const scene = this.#scene;
    this.session.edit(
      end === "Start" ? setStart(scene, tiles) : setGoals(scene, [tiles, ...goalsOf(scene).slice(1)]),
    );
  }

  protected override render(): TemplateResult | null {
    // Its owner removes it only after another kind of map has come.
    if (!this.#scene.puzzle) return null;
    const views = { Slide: this.#slider, Type: this.#typed, Shuffle: this.#shuffler, Size: this.#size };
    return views[this.way].call(this);
  }

  #slider(): TemplateResult {
    const { puzzle } = this.#scene;
    const { width, height } = puzzle;
    const tiles = this.#boardAt(this.#end);
    const blank = tiles.indexOf(0);
    const squareAt = ([dx, dy]: readonly [number, number]): number => {
      const [x, y] = [(blank % width) + dx, Math.floor(blank / width) + dy];
      return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
    };
    const movable = Object.values(blankMoves).map(squareAt);
    const slide = (square: number): void => {
      if (square < 0 || !movable.includes(square)) return;
      const next = swapped(tiles, blank, square);
      this.#set(this.#end, next);
      this.session.announce(formatPlace(this.#scene, next));
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!blankMoves[event.key]) return;
      event.preventDefault();
      slide(squareAt(blankMoves[event.key]));
    };
    const choose = (end: End): void => {
      this.#end = end;
      this.requestUpdate();
    };
    return html`<div class="stack" @keydown=${onKey}>
      ${segmented(
        "Board",
        ends.map((value) => ({ value, label: value })),
        this.#end,
        choose,
      )}
      ${boardView(
        puzzle,
        tiles,
        true,
        (
          tile,
          classes,
          square,
        ) => html`<button type="button" class=${classes} aria-disabled=${!movable.includes(square)}
          @click=${() => slide(square)}>${tile}</button>`,
      )}</div><p class="hint">Press a tile beside the blank, or an arrow key.</p>`;
  }

  #typed(): TemplateResult {
    const { session } = this;
    const input = (end: End): TemplateResult => {
      const read = ({ target }: Event): void => {
        const { value } = target as HTMLInputElement;
        this.#refused[end] = value;
        trySetting(session, () => {
          this.#set(end, kindOf(session.scene).readLabel(session.world, value, "xy") as Tiles);
          delete this.#refused[end];
        });
        this.requestUpdate();
      };
      const text = this.#refused[end] ?? formatPlace(session.scene, this.#boardAt(end));
      return html`<input type="text" .value=${text} aria-invalid=${end in this.#refused} @change=${read}>`;
    };
    return html`${ends.map((end) => field(end, input(end)))}<p class="hint">Type or paste the tiles row by row, with 0 or _ for the blank.</p>`;
  }

  #shuffler(): TemplateResult {
    const { width, height } = this.#scene.puzzle;
    const shuffle = (patch: object): void => {
      const { depth, seed } = Object.assign(this.#shuffle, patch);
      this.#set("Start", boardsOf(this.session.world).shuffled(this.#boardAt("Goal"), depth, seed));
      this.requestUpdate();
    };
    const number = (label: string, key: "depth" | "seed", max: number): TemplateResult =>
      numberField(label, this.#shuffle[key], { min: 0, max, step: 1 }, (value) => shuffle({ [key]: value }));
    return html`<div class="row">${number("Moves", "depth", limits.shuffleMoves)}${number("Seed", "seed", 2 ** 32 - 1)}
        ${iconButton("Another seed", Dices, () => shuffle({ seed: Math.floor(Math.random() * 10_000) }))}</div>
      <p class="hint">${
        width * height > 9
          ? "The start is that many random moves from the goal. A shorter way back may exist."
          : "The shortest solution has exactly that many moves. If no board needs so many, you get one of the hardest."
      }</p>
      <button type="button" class="primary" @click=${() => shuffle({})}>Shuffle the start</button>`;
  }

  #size(): TemplateResult {
    const { session } = this;
    const { goals: _, ...scene } = this.#scene;
    const number = (label: string, key: "width" | "height"): TemplateResult =>
      numberField(label, scene.puzzle[key], { min: 2, max: limits.puzzleSide, step: 1 }, async (value) =>
        session.edit({ ...scene, ...(await newPuzzle({ ...scene.puzzle, [key]: value }, this.#shuffle)) }),
      );
    return html`<div class="row">${number("Width", "width")}${number("Height", "height")}</div>
      <p class="hint">A new size brings a new start and goal.</p>`;
  }
}

define("wayfront-boards", BoardsEditor);
