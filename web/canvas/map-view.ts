import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { NodeIndex, StepEvent, Timeline, World } from "../engine/contract.ts";
import { eventOnMap } from "../engine/tour.ts";
import { kindOf } from "../kinds/index.ts";
import { boardOf, paintMap } from "../kinds/outputs.ts";
import { inputOf } from "../kinds/pages.ts";
import { Camera } from "./camera.ts";
import { Editor } from "./input/editor.ts";
import type { Attention, InputHost, ShownMap } from "./input/input-host.ts";
import { KeyboardInput } from "./input/keyboard.ts";
import { PointerInput } from "./input/pointer.ts";
import { footOf } from "./layout.ts";
import { LivePalette, paletteStyles } from "./live-palette.ts";
import { CanvasSurface } from "./paint/canvas-surface.ts";
import { flowOf } from "./paint/flow.ts";
import { drawnEvents } from "./paint/routes.ts";
import type { Palette } from "./palette.ts";
import { Popups } from "./popups.ts";
import { remember } from "./remember.ts";
import { mapStyles } from "./styles.ts";
import type { BrushShape, Coordinates, Feature, Layers, MapEdit, MapEvents, Overlay, Tool } from "./types.ts";
import { Viewport } from "./viewport.ts";
import { ZoomButtons } from "./zoom-buttons.ts";

const defaults = {
  ...{
    world: null,
    timeline: null,
    tool: "pan",
    shape: "freehand",
    terrain: "5",
    layers: {},
    coordinates: "xy",
  },
  ...{ locked: false, guest: false, camera: null, highlighted: -1, otherPath: null, eventCount: null },
  ...{ activeEvent: null, overlay: null, marksNext: false, label: "Map" },
};
const noAttention: Attention = { hovered: -1, pinned: -1, cursor: -1, edge: -1, showsCursor: false };
const refusalMilliseconds = 5000;
/** Of each frame, while the flow field of a large map spreads. */
const flowMilliseconds = 20;
/** The view is one card, with the same colour round the map as under it. */
const onCard = remember((palette: Palette): Palette => ({ ...palette, outside: palette.floor }));

/** `<wayfront-map>`: draws a map and its search, and turns gestures into new scenes. It keeps no scene of its own. */
export class MapView extends LitElement {
  static override properties: PropertyDeclarations = Object.fromEntries(
    Object.keys(defaults).map((name) => [name, { attribute: false }]),
  );
  static override styles: CSSResultGroup = [paletteStyles, mapStyles];

  declare world: World | null;
  declare timeline: Timeline | null;
  declare tool: Tool;
  declare shape: BrushShape;
  /** The letter that the terrain tool paints. */
  declare terrain: string;
  declare layers: Layers;
  declare coordinates: Coordinates;
  declare locked: boolean;
  /** Leaves the wheel and one-finger scrolling to the host page. */
  declare guest: boolean;
  declare camera: Camera;
  declare highlighted: NodeIndex;
  declare otherPath: ArrayLike<NodeIndex> | null;
  /** In line-by-line stepping, the `eventCount` given to `Timeline.seek`. `null` between whole expansions. */
  declare eventCount: number | null;
  declare activeEvent: StepEvent | null;
  declare overlay: Overlay | null;
  /** The accessible name. */
  declare label: string;
  declare marksNext: boolean;
  /** What the last picture had, for a legend. */
  drawn: ReadonlySet<Feature> = new Set();

  readonly #canvas = document.createElement("canvas");
  readonly #surface = new CanvasSurface(this.#canvas);
  readonly #palette = new LivePalette(() => this.redraw());
  readonly #status = Object.assign(document.createElement("p"), { className: "unseen", ariaLive: "polite" });
  readonly #attention = { ...noAttention };
  readonly #editor = new Editor({
    scene: () => (this.world as World).scene,
    propose: (edit) => this.#propose(edit),
    refuse: (message) => this.#refuse(message),
    changed: () => this.requestUpdate(),
  });
  readonly #viewport: Viewport = new Viewport(this.#canvas, {
    camera: () => this.camera,
    board: () => this.world && boardOf(this.world.scene),
    isForFingers: () => this.#buttons.isForFingers,
    foot: () => footOf(this.timeline),
    resized: () => this.#resized(),
    changed: () => {
      this.#tellAspect();
      this.redraw();
    },
    moved: () => this.#emit("map-camera", null),
  });
  readonly #popups: Popups;
  readonly #buttons: ZoomButtons;
  #connection = new AbortController();
  #words: ((shown: ShownMap) => string) | null = null;
  #refusal = "";
  #refusalTimer = 0;
  #frameRequest = 0;
  #isStale = false;

  constructor() {
    super();
    Object.assign(this, defaults, { camera: new Camera() });
    const host: InputHost = {
      canvas: this.#canvas,
      editor: this.#editor,
      attention: this.#attention,
      viewport: this.#viewport,
      shown: () => this.#shown(),
      attend: (change) => this.#attend(change),
      pick: (node) => this.#pick(node),
      fit: () => this.#fit(),
      emit: (type, node) => this.#emit(type, { node }),
      say: (words) => {
        this.#words = words;
        this.redraw();
      },
    };
    new PointerInput(host);
    new KeyboardInput(host);
    this.#popups = new Popups(host, (message) => this.#refuse(message));
    this.#buttons = new ZoomButtons(host);
    Object.assign(this.#canvas, { tabIndex: 0, role: "application", ariaRoleDescription: "map" });
  }

  /** Call after moving the timeline's cursor. Paints once, in the next frame. */
  redraw(): void {
    this.#isStale = true;
    this.#frameRequest ||= requestAnimationFrame(this.#tick);
  }

  /** Where a node is, in CSS pixels from the map's top left corner. `null` while the map is not shown. */
  pixelOf(node: NodeIndex): readonly [x: number, y: number] | null {
    const shown = this.#shown();
    return shown && boardOf(shown.choice.world.scene).stage(shown.frame, shown.contents).pointOf(node);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listen();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection.abort();
    // Its pixels are freed at once, and it is painted again if it is only being moved.
    this.#canvas.width = 0;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { world } = this;
    const before = changed.get("world")?.scene;
    if (changed.get("camera") && this.isConnected) this.#listen();
    if (changed.has("tool") || changed.has("locked")) this.#editor.cancel();
    if (!world || !changed.has("world")) return;
    const { scene } = world;
    this.#editor.follow(scene);
    this.#tellAspect();
    if (!before || boardOf(before).label === boardOf(scene).label) return;
    // A map of another size or kind has other nodes. Only one that grows in place keeps its view.
    if (kindOf(before) !== kindOf(scene) || boardOf(scene).isBounded) {
      this.#attend(noAttention);
      this.camera.fit();
    } else {
      this.#attend({
        hovered: -1,
        pinned: -1,
        edge: -1,
        cursor: Math.min(this.#attention.cursor, world.nodeCount - 1),
      });
    }
  }

  protected override render(): TemplateResult {
    return html`${this.#canvas}<div class="rim"></div>${this.#buttons.element}${this.#popups.element}${this.#status}${this.#palette.probes}
      ${this.#refusal ? html`<p class="refusal" role="alert">${this.#refusal}</p>` : nothing}`;
  }

  protected override updated(): void {
    const { world } = this;
    this.#canvas.ariaLabel = `${this.label}. ${world ? `${boardOf(world.scene).label}. ` : ""}Arrow keys move the cursor.`;
    this.#canvas.classList.toggle("guest", this.guest);
    this.#canvas.classList.toggle(
      "draws",
      Boolean(world && !this.locked && inputOf(world.scene).paints?.(this)),
    );
    const shown = world && this.#editor.form && this.#shown();
    if (shown) this.#popups.showForm(shown);
    this.redraw();
  }

  /** `--map-aspect` lets the page shape the frame. It waits while an unbounded map's view is held, as in a drag. */
  #tellAspect(): void {
    const board = this.world && boardOf(this.world.scene);
    if (board && (board.isBounded || !this.camera.view))
      this.style.setProperty("--map-aspect", String(board.aspect));
  }

  #listen(): void {
    this.#connection.abort();
    this.#connection = new AbortController();
    this.#viewport.watch(this.#connection.signal);
  }

  #shown(events: readonly StepEvent[] = []): ShownMap | null {
    const { world, layers, otherPath, shape, terrain, coordinates } = this;
    const { frame } = this.#viewport;
    if (!world || !frame) return null;
    const timeline = this.timeline?.onMap(this.highlighted) ?? null;
    const activeEvent = timeline && this.activeEvent && eventOnMap(timeline, this.activeEvent);
    const { hovered, pinned, cursor, showsCursor } = this.#attention;
    const known = (node: NodeIndex): NodeIndex => (node < world.nodeCount ? node : -1);
    const inspected = known(pinned >= 0 ? pinned : showsCursor ? cursor : hovered);
    const highlighted = known(timeline?.placeAt(this.highlighted) ?? this.highlighted);
    // A lesson may take a moment to catch up with an edit.
    const overlay = this.overlay?.heat && this.overlay.heat.length !== world.nodeCount ? null : this.overlay;
    return {
      contents: { world, timeline, layers, overlay, otherPath, events, activeEvent, highlighted, inspected },
      choice: { world, tool: this.locked ? "pick" : this.tool, shape, terrain },
      ...{ frame, coordinates, isGuest: this.guest },
    };
  }

  /** Asks for one frame more than it needs: a player that seeks after this in each frame would else get every other. */
  readonly #tick = (): void => {
    this.#frameRequest = this.#isStale ? requestAnimationFrame(this.#tick) : 0;
    if (this.#isStale) this.#paint();
  };

  /** Sizes are reported after a frame's callbacks, so `redraw` would show a blank or stretched map for one frame. */
  #resized(): void {
    this.#palette.forget();
    this.#paint();
  }

  #paint(): void {
    this.#isStale = false;
    const shown = this.isConnected ? this.#shown(drawnEvents(this.timeline, this.eventCount)) : null;
    if (!shown) return;
    const { contents, frame } = shown;
    const { form, running } = this.#editor;
    const drawn = new Set<Feature>();
    const [surface, palette] = [this.#surface, onCard(this.#palette.colours)];
    const painting = { ...contents, frame, surface, palette, drawn, marksNext: this.marksNext };
    if (form) painting.inspected = form.kind === "node" ? form.index : -1;
    const [flow, deadline] = [flowOf(contents), performance.now() + flowMilliseconds];
    while (flow && !flow.advance(1024) && !this.#isStale) if (performance.now() > deadline) this.redraw();
    this.#surface.begin(frame);
    paintMap(painting);
    inputOf(contents.world.scene).paintAids?.(
      painting,
      running,
      form?.kind === "edge" ? form.index : this.#attention.edge,
    );
    this.#popups.show(shown);
    const board = boardOf(contents.world.scene);
    const layout = this.#viewport.layoutOf(board);
    board.rulers?.paint(painting, layout.rulers, this.coordinates);
    this.style.setProperty("--ruler-width", `${layout.rulers[0]}px`);
    this.style.setProperty("--ruler-height", `${layout.rulers[1]}px`);
    this.#buttons.arrange(layout, this.camera.view === null);
    if ([...drawn].join() !== [...this.drawn].join()) {
      this.drawn = drawn;
      this.#emit("map-drawn", null);
    }
    if (this.#words) this.#status.textContent = this.#words(shown);
    this.#words = null;
  }

  #attend(change: Partial<Attention>): void {
    const before = { ...this.#attention };
    Object.assign(this.#attention, change);
    if (Object.entries(change).some(([key, value]) => before[key as keyof Attention] !== value))
      this.redraw();
    if (before.hovered !== this.#attention.hovered)
      this.#emit("map-hover", { node: this.#attention.hovered });
  }

  /** The card of a node that was picked as an answer would hide the next one. */
  #pick(node: NodeIndex): void {
    this.#attend({ pinned: this.tool === "pick" || node === this.#attention.pinned ? -1 : node });
    this.#emit("map-pick", { node });
  }

  #fit(): void {
    this.camera.fit();
    this.#emit("map-camera", null);
  }

  #propose(edit: MapEdit): void {
    if (this.world && !boardOf(this.world.scene).isBounded) this.#viewport.hold();
    this.#emit("map-edit", edit);
  }

  #refuse(message: string): void {
    this.#refusal = message;
    this.requestUpdate();
    clearTimeout(this.#refusalTimer);
    if (message) this.#refusalTimer = window.setTimeout(() => this.#refuse(""), refusalMilliseconds);
  }

  #emit<Type extends keyof MapEvents>(type: Type, detail: MapEvents[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

if (!customElements.get("wayfront-map")) customElements.define("wayfront-map", MapView);

declare global {
  interface HTMLElementTagNameMap {
    "wayfront-map": MapView;
  }
  interface HTMLElementEventMap extends MapEvents {}
}
