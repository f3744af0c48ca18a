// The map's colours. A host page overrides one by setting `--wayfront-NAME`.

const colours = {
  floor: ["#ffffff", "#171c26"],
  outside: ["#eef1f5", "#10141b"],
  "grid-line": ["#e2e6ec", "#272e3b"],
  wall: ["#2b3445", "#8e9ab0"],
  terrain: ["#e8d9c0", "#4a3d29"],
  "terrain-dear": ["#c9a877", "#6b5330"],
  "terrain-cheap": ["#d5efd9", "#1f4230"],
  "terrain-line": ["#a08655", "#b39a6b"],
  frontier: ["#ffd98a", "#6a4a0c"],
  "frontier-line": ["#c47a00", "#ffbe45"],
  "backward-frontier": ["#b4f0dc", "#0f5647"],
  "backward-frontier-line": ["#0b8468", "#4fe0b8"],
  "expanded-early": ["#e3edfc", "#1c2c49"],
  expanded: ["#94bff4", "#2c5aa0"],
  "backward-expanded-early": ["#efe9fc", "#2b2547"],
  "backward-expanded": ["#bfa9f0", "#5a44a3"],
  tree: ["#3f6fc7", "#9dbff7"],
  path: ["#b5179e", "#ff7ae6"],
  "other-path": ["#087a52", "#54e0a4"],
  start: ["#087a52", "#3ecf8e"],
  goal: ["#c42838", "#ff7b86"],
  landmark: ["#9a4a00", "#ffb066"],
  flow: ["#0e7078", "#6fd6dc"],
  edge: ["#7b8698", "#76839a"],
  ink: ["#1b2230", "#f1f4f9"],
  "faint-ink": ["#535f73", "#b4bfd1"],
  cursor: ["#2447c9", "#9db4ff"],
  "heat-low": ["#f6fbe9", "#1a2a30"],
  "heat-high": ["#4fb8b0", "#17706f"],
  "heat-negative": ["#f59a8b", "#9c3226"],
} as const;

export type Colour = keyof typeof colours;
export type Theme = "light" | "dark";
/** Each colour as `#rrggbb`. */
export type Palette = Readonly<Record<Colour, string>>;

export const colourNames = Object.keys(colours) as Colour[];

export function paletteOf(theme: Theme): Palette {
  const side = theme === "light" ? 0 : 1;
  return Object.fromEntries(colourNames.map((name) => [name, colours[name][side]])) as Palette;
}

/** As CSS's `light-dark()`, which Safari lacks before 17.5. The theme empties one of these two properties. */
export function lightDark(light: string, dark: string): string {
  return `var(--if-light, ${light}) var(--if-dark, ${dark})`;
}

/** Defines `--map-NAME` for each colour: the host's `--wayfront-NAME`, or else the theme's. */
export const paletteCss: string = `:host{${colourNames
  .map((name) => `--map-${name}:var(--wayfront-${name},${lightDark(colours[name][0], colours[name][1])});`)
  .join("")}}`;
