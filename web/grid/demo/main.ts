// The script of flow.html: its first map, its tools and its clock.
import { type Cell, createGrid, type GameGrid } from "../index.ts";
import { Crowd } from "./crowd.ts";
import { paint } from "./paint.ts";

const costs: Record<string, number> = { wall: Infinity, mud: 4, erase: 1 };
const arrows: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** A box's sides are shares of the map's longer side, then of its shorter. */
function fillBox(grid: GameGrid, cost: number, [from, to]: Cell, [top, bottom]: Cell): void {
  const isWide = grid.width > grid.height;
  const [long, short] = isWide ? [grid.width, grid.height] : [grid.height, grid.width];
  for (let along = Math.floor(from * long); along <= Math.min(to * long, long - 1); along++) {
    for (let across = Math.floor(top * short); across <= Math.min(bottom * short, short - 1); across++) {
      grid.set(isWide ? along : across, isWide ? across : along, cost);
    }
  }
}

async function firstCrowd(): Promise<Crowd> {
  const isWide = innerWidth > innerHeight;
  const grid = await createGrid(
    isWide ? { width: 72, height: 38, moves: 8 } : { width: 32, height: 52, moves: 8 },
  );
  fillBox(grid, costs.mud, [0.52, 0.63], [0.1, 0.42]);
  fillBox(grid, costs.wall, [0.22, 0.22], [0, 0.68]);
  fillBox(grid, costs.wall, [0.45, 0.45], [0.3, 1]);
  fillBox(grid, costs.wall, [0.72, 0.72], [0.25, 0.75]);
  fillBox(grid, costs.wall, [0.72, 0.85], [0.75, 0.75]);
  return new Crowd(grid, isWide ? [63, 19] : [16, 45]);
}

function run(crowd: Crowd): void {
  const { grid } = crowd;
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const status = document.querySelector("#status") as HTMLElement;
  const [form] = document.forms;
  let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  let hasChanged = true;
  let cursor: Cell = [grid.width >> 1, grid.height >> 1];

  const onGrid = (x: number, y: number): Cell => [
    Math.max(0, Math.min(Math.floor(x), grid.width - 1)),
    Math.max(0, Math.min(Math.floor(y), grid.height - 1)),
  ];

  function useTool(): void {
    const [x, y] = cursor;
    const tool: string = form.tool.value;
    if (tool !== "goal") {
      if (tool !== "wall" || x !== crowd.goal[0] || y !== crowd.goal[1]) grid.set(x, y, costs[tool]);
    } else if (grid.get(x, y) < Infinity) {
      crowd.goal = cursor;
    }
    hasChanged = true;
  }

  function follow(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    const [x, y] = onGrid(
      (event.offsetX / canvas.clientWidth) * grid.width,
      (event.offsetY / canvas.clientHeight) * grid.height,
    );
    const from = event.type === "pointerdown" ? [x, y] : cursor;
    // A quick drag skips cells, and a wall with gaps is no wall.
    const steps = Math.max(Math.abs(x - from[0]), Math.abs(y - from[1]), 1);
    for (let step = 1; step <= steps; step++) {
      cursor = [
        Math.round(from[0] + ((x - from[0]) * step) / steps),
        Math.round(from[1] + ((y - from[1]) * step) / steps),
      ];
      useTool();
    }
  }

  canvas.style.setProperty("--aspect", String(grid.width / grid.height));
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    follow(event);
  });
  canvas.addEventListener(
    "pointermove",
    (event) => canvas.hasPointerCapture(event.pointerId) && event.isPrimary && follow(event),
  );
  canvas.addEventListener("keydown", (event) => {
    const step = arrows[event.key];
    if (step) cursor = onGrid(cursor[0] + step[0], cursor[1] + step[1]);
    else if (event.key === " " || event.key === "Enter") useTool();
    else return;
    event.preventDefault();
  });
  form.clear.addEventListener("click", () => {
    fillBox(grid, costs.erase, [0, 1], [0, 1]);
    hasChanged = true;
  });
  const labelPause = (): void => {
    form.pause.textContent = isPaused ? "Play" : "Pause";
  };
  form.pause.addEventListener("click", () => {
    isPaused = !isPaused;
    labelPause();
  });
  labelPause();

  let before = performance.now();
  function frame(now: number): void {
    if (hasChanged) {
      hasChanged = false;
      crowd.replan();
      const time = crowd.milliseconds < 1 ? "under 1" : Math.round(crowd.milliseconds);
      const isSplit = crowd.units.some((unit) => crowd.isCutOff(unit));
      status.textContent = `One field for all of them took ${time} ms. ${isSplit ? "Grey units have no way to G." : `Mud costs ${costs.mud}.`}`;
    }
    if (!isPaused) crowd.advance(Math.max(0, Math.min((now - before) / 1000, 0.05)));
    before = now;
    paint(canvas, crowd, canvas.matches(":focus-visible") ? cursor : undefined);
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

firstCrowd().then(run);
