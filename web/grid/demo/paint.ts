// The demo's picture, in the colours of flow.css.
import type { Cell } from "../index.ts";
import type { Crowd } from "./crowd.ts";

export function paint(canvas: HTMLCanvasElement, crowd: Crowd, cursor: Cell | undefined): void {
  const { grid, goal, units } = crowd;
  // A whole number of pixels for each cell leaves no seams between walls.
  const scale = Math.ceil((canvas.clientWidth * devicePixelRatio) / grid.width);
  if (canvas.width !== scale * grid.width)
    Object.assign(canvas, { width: scale * grid.width, height: scale * grid.height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const style = getComputedStyle(canvas);
  const fill = (colour: string, draw: () => void): void => {
    pen.fillStyle = style.getPropertyValue(`--${colour}`);
    pen.beginPath();
    draw();
    pen.fill();
  };
  const disc = (x: number, y: number, radius: number): void => {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  };
  const cells = (isWanted: (cost: number) => boolean) => () => {
    for (let y = 0; y < grid.height; y++)
      for (let x = 0; x < grid.width; x++) if (isWanted(grid.get(x, y))) pen.rect(x, y, 1, 1);
  };
  const dots = (areCutOff: boolean) => () => {
    for (const unit of units) if (crowd.isCutOff(unit) === areCutOff) disc(unit.x, unit.y, 0.16);
  };

  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, grid.width, grid.height);
  fill(
    "mud",
    cells((cost) => cost > 1 && cost < Infinity),
  );
  fill(
    "wall",
    cells((cost) => cost === Infinity),
  );
  fill("unit", dots(false));
  fill("faint", dots(true));
  fill("goal", () => disc(goal[0] + 0.5, goal[1] + 0.5, 0.8));
  pen.fillStyle = style.getPropertyValue("--floor");
  pen.font = "bold 1px system-ui";
  pen.textAlign = "center";
  pen.fillText("G", goal[0] + 0.5, goal[1] + 0.86);
  if (cursor) {
    pen.strokeStyle = style.getPropertyValue("--goal");
    pen.lineWidth = 0.15;
    pen.strokeRect(...cursor, 1, 1);
  }
}
