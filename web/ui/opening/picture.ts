// From a picture of a maze or a floor plan to rows of cells.

/** Lightness from 0 to 255, row by row. */
export interface Shades {
  width: number;
  height: number;
  values: Uint8Array;
}

/** Shrinks a picture to one pixel for each cell. What is transparent counts as white paper. */
export function shadesOf(picture: ImageBitmap, width: number, height: number): Shades {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context)
    throw Object.assign(new RangeError("Out of memory for the picture."), { code: "out-of-memory" });
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  const values = new Uint8Array(width * height).map((_, cell) =>
    Math.round(0.299 * data[4 * cell] + 0.587 * data[4 * cell + 1] + 0.114 * data[4 * cell + 2]),
  );
  return { width, height, values };
}

/** Cells darker than the threshold are walls, or with `lightWalls` the others are. */
export function rowsOf({ width, height, values }: Shades, threshold: number, lightWalls: boolean): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width), (shade) =>
      shade < threshold === lightWalls ? "." : "#",
    ).join(""),
  );
}
