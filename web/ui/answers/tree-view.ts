// The search tree on a canvas. It follows the cursor, and folds what is far from the current node.
import { css, html, type PropertyDeclarations, type TemplateResult } from "lit";
import { roundHeading } from "../../answers/tree.ts";
import { Camera } from "../../canvas/camera.ts";
import { clamp, distance, fitView, type Point } from "../../canvas/frame.ts";
import { listenForPanning } from "../../canvas/input/panning.ts";
import type { Viewable } from "../../canvas/layout.ts";
import { LivePalette, paletteStyles } from "../../canvas/live-palette.ts";
import { CanvasSurface } from "../../canvas/paint/canvas-surface.ts";
import { mapStyles } from "../../canvas/styles.ts";
import type { Arranged, Placed } from "../../canvas/tree/arrange.ts";
import { boxIn, paintTree } from "../../canvas/tree/paint.ts";
import { Viewport } from "../../canvas/viewport.ts";
import { ZoomButtons } from "../../canvas/zoom-buttons.ts";
import type { Timeline } from "../../engine/contract.ts";
import { counted, formatCount } from "../../explain/format.ts";
import { nameOf } from "../../explain/phrases.ts";
import { arrangeTree } from "../../kinds/outputs.ts";
import { pageOf } from "../../kinds/pages.ts";
import { define, Panel } from "../kit/panel.ts";
import type { Topic } from "../session.ts";

const nearby = { most: 48, above: 6 };
const mostToPickFrom = 1000;
/** The view shrinks no further than this by itself, and follows the current node instead. */
const readableScale = 0.8;
const pans: Readonly<Record<string, Point>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

function middleOf({ box }: Placed): Point {
  return [box.x + box.width / 2, box.y + box.height / 2];
}

class TreeView extends Panel {
  static override properties: PropertyDeclarations = { timeline: { attribute: false } };
  static override styles = [
    paletteStyles,
    mapStyles,
    css`
      canvas { background: var(--map-floor); cursor: grab; }
      canvas.opens { cursor: pointer; }
      .caption { position: absolute; left: 6px; top: 5px; padding: 0 0.3em; border-radius: 4px; font-size: 0.82em; color: var(--map-faint-ink); background: var(--map-floor); pointer-events: none; }
    `,
  ];

  declare timeline: Timeline;
  protected override readonly topics: readonly Topic[] = ["scene", "cursor", "view"];
  readonly #canvas = document.createElement("canvas");
  readonly #surface = new CanvasSurface(this.#canvas);
  readonly #camera = new Camera();
  readonly #palette = new LivePalette(() => this.#paint());
  readonly #viewport: Viewport = new Viewport(this.#canvas, {
    camera: () => this.#camera,
    board: () => this.#board,
    isForFingers: () => this.#zoom.isForFingers,
    resized: () => {
      this.#palette.forget();
      this.#follow();
      this.#paint();
    },
    changed: () => this.#paint(),
    moved: () => (this.#isHeld = true),
  });
  readonly #zoom: ZoomButtons = new ZoomButtons({ viewport: this.#viewport, fit: () => this.#fit() }, "tree");
  #watching = new AbortController();
  #arranged: Arranged | null = null;
  #board: Viewable | null = null;
  /** What the folds and the view were chosen for. */
  #shownFor: { timeline?: Timeline; position?: number } = {};
  #opened: number[] = [];
  #above = nearby.above;
  /** The node whose fold has just been opened, which stays where it is. */
  #anchor: number | null = null;
  /** The user has chosen the scale. */
  #isHeld = false;
  /** The id of the node that the pointer or the keys are on. */
  #pointed: number | undefined;

  constructor() {
    super();
    const canvas = this.#canvas;
    canvas.tabIndex = 0;
    canvas.role = "application";
    canvas.ariaLabel =
      "Search tree. Arrow keys pan, + and − zoom, 0 shows it all, Page Up and Page Down point at nodes, and Enter opens the fold nearest the middle, or in practice picks the node.";
    const shown = () => ({ isGuest: this.session.view.guest });
    listenForPanning({ canvas, viewport: this.#viewport, shown }, () => true);
    let pressed: Point = [0, 0];
    canvas.addEventListener("pointerdown", (event) => (pressed = this.#viewport.pixelOf(event)));
    canvas.addEventListener("pointermove", (event) => {
      const pixel = this.#viewport.pixelOf(event);
      canvas.classList.toggle("opens", !!this.#near(pixel, 0, true));
      this.#point(this.#near(pixel, 2, false));
    });
    // What a finger tapped stays pointed at.
    canvas.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "touch" || this.#point(undefined),
    );
    canvas.addEventListener("blur", () => this.isConnected && this.#point(undefined));
    canvas.addEventListener("click", (event) => {
      const pixel = this.#viewport.pixelOf(event);
      if (distance(pixel, pressed) >= 8) return;
      this.#point(this.#near(pixel, 2, false));
      this.#pick();
      this.#open(this.#near(pixel, this.#zoom.isForFingers ? 14 : 3, true));
    });
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watching = new AbortController();
    this.#viewport.watch(this.#watching.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching.abort();
  }

  protected override sessionChanged(topic: Topic): void {
    if (topic === "hover") this.#paint();
    super.sessionChanged(topic);
  }

  protected override render(): TemplateResult {
    const { session, timeline } = this;
    // An edit disposes the timeline before the owner gives the new one.
    if (!session.lanes.some((lane) => lane.timeline === timeline)) return this.#frame("");
    const { position } = timeline.state;
    if (timeline !== this.#shownFor.timeline) this.#isHeld = false;
    const hasMoved = timeline !== this.#shownFor.timeline || position !== this.#shownFor.position;
    if (timeline !== this.#shownFor.timeline) this.#opened = [];
    if (hasMoved) this.#above = nearby.above;
    this.#shownFor = { timeline, position };

    const { picker, overlay } = session.view;
    // What is folded could not be picked.
    const part = timeline.tree({
      most: picker ? mostToPickFrom : nearby.most,
      above: this.#above,
      opened: this.#opened,
    });
    const search = { world: session.world, timeline, coordinates: session.view.coordinates };
    const arranged = arrangeTree(search, part);
    for (const item of arranged.placed) if (overlay?.hideNumbers && !item.fold) item.lines = [];
    this.#show(arranged, hasMoved);
    this.#canvas.classList.toggle("guest", session.view.guest);
    const some = part.nodes.length < part.total ? `${formatCount(part.nodes.length)} of ` : "";
    return this.#frame(
      [roundHeading(timeline.plan, part), some + counted(part.total, "node")].filter(Boolean).join(": "),
    );
  }

  #frame(caption: string): TemplateResult {
    return html`${this.#canvas}<div class="rim"></div><p class="caption">${caption}</p>${this.#zoom.element}${this.#palette.probes}
      ${pageOf(this.session.scene).treeCard?.(this.session, this.timeline)}`;
  }

  protected override updated(): void {
    this.#paint();
  }

  /** A new arrangement moves every node, so the view moves with the one that the reader is looking at. */
  #show(arranged: Arranged, hasMoved: boolean): void {
    const anchor = this.#anchor ?? this.#current?.of.id;
    if (this.#anchor !== null) this.#viewport.hold();
    const [before, after] = [this.#arranged, arranged].map((each) =>
      each?.placed.find(({ of, fold }) => of.id === anchor && !fold),
    );
    const { bounds } = arranged;
    this.#anchor = null;
    this.#arranged = arranged;
    this.#board = {
      bounds,
      spacing: 100,
      widestSpacing: 300,
      isBounded: false,
      fit: (size) => fitView(bounds, size, [10, 24], 1.25),
    };
    const { view } = this.#camera;
    if (view && before && after) {
      const [x, y] = [view.x + after.box.x - before.box.x, view.y + after.box.y - before.box.y];
      this.#camera.view = { ...view, x, y };
    }
    if (hasMoved || !this.#isHeld) this.#follow();
  }

  get #current(): Placed | undefined {
    const nodes = this.#arranged?.placed.filter(({ fold }) => !fold);
    return nodes?.findLast(({ of }) => of.isOnPath) ?? nodes?.[0];
  }

  /** Shows the whole tree while that can be read, and otherwise keeps the current node in view. */
  #follow(current = this.#current): void {
    const [board, frame] = [this.#board, this.#viewport.frame];
    if (!board || !current || !frame) return;
    const { whole } = this.#viewport.layoutOf(board);
    const isWhole = this.#isHeld ? !this.#camera.view : whole.scale >= readableScale;
    const view = (this.#isHeld && this.#camera.view) || {
      ...(this.#camera.view ?? whole),
      scale: readableScale,
    };
    const { left, right, top, bottom } = board.bounds;
    const along = (was: number, node: number, side: number, least: number, most: number): number => {
      const half = (side / 2 - 34) / view.scale;
      const near = clamp(was, node - 0.55 * half, node + 0.55 * half);
      if (this.#isHeld) return near;
      return most - least < 2 * half ? (least + most) / 2 : clamp(near, least + half, most - half);
    };
    const [x, y] = middleOf(current);
    this.#camera.view = isWhole
      ? null
      : {
          x: along(view.x, x, frame.width, left, right),
          y: along(view.y, y, frame.height, top, bottom),
          scale: view.scale,
        };
  }

  #fit(): void {
    this.#isHeld = true;
    this.#camera.fit();
  }

  #paint(): void {
    const { frame } = this.#viewport;
    if (!frame || !this.#arranged || this.isUpdatePending) return;
    this.#surface.begin(frame);
    paintTree(
      this.#surface,
      frame,
      this.#arranged,
      this.#palette.colours,
      false,
      this.session.hovered,
      this.session.view.overlay?.marks,
    );
  }

  #near([x, y]: Point, reach: number, isFold: boolean): Placed | undefined {
    const { frame } = this.#viewport;
    if (!frame) return undefined;
    let nearest: Placed | undefined;
    for (const item of this.#arranged?.placed ?? []) {
      const box = boxIn(frame, item.box);
      const gap = distance([x, y], [clamp(x, box.x, box.x + box.width), clamp(y, box.y, box.y + box.height)]);
      if (!!item.fold === isFold && gap <= reach) [nearest, reach] = [item, gap];
    }
    return nearest;
  }

  #point(item: Placed | undefined): void {
    this.#pointed = item?.of.id;
    this.session.hover(item?.of.node ?? -1);
  }

  #pick(): void {
    const { hovered, view } = this.session;
    if (hovered >= 0) view.picker?.(hovered);
  }

  #pointOn(by: number): void {
    const { session } = this;
    const { picker } = session.view;
    const nodes =
      this.#arranged?.placed.filter(({ fold, of }) => !fold && (!picker || of.state === "waiting")) ?? [];
    const at = nodes.findIndex(({ of }) => of.id === this.#pointed);
    const item = at >= 0 ? nodes.at((at + by) % nodes.length) : picker ? nodes[0] : this.#current;
    this.#follow(item);
    this.#point(item);
    if (item)
      session.announce(
        [nameOf({ world: session.world, ...session.view }, item.of.node), ...item.lines].join(", "),
      );
  }

  #open(item: Placed | undefined): void {
    if (!item) return;
    if (item.fold === "above") this.#above += nearby.above;
    else this.#opened.push(item.of.id);
    this.#anchor = item.of.id;
    this.#isHeld = true;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    const viewport = this.#viewport;
    const { frame } = viewport;
    if (!frame || event.ctrlKey || event.metaKey || event.altKey) return;
    if (pans[key]) viewport.carry([0, 0], pans[key], 1);
    else if (key === "+" || key === "=") viewport.zoomBy(1.5);
    else if (key === "-") viewport.zoomBy(1 / 1.5);
    else if (key === "0") this.#fit();
    else if (key === "Enter" && this.session.view.picker) this.#pick();
    else if (key === "Enter") this.#open(this.#near([frame.width / 2, frame.height / 2], Infinity, true));
    else if (key === "PageDown" || key === "PageUp") this.#pointOn(key === "PageUp" ? -1 : 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

define("wayfront-tree", TreeView);
