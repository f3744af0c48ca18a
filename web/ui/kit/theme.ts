import { css, unsafeCSS } from "lit";
import { lightDark } from "../../canvas/palette.ts";

/** Light and dark. A host page sets `--wayfront-NAME` on any ancestor; panels read `--NAME`. */
const colours = {
  background: ["#f3f5f9", "#11151c"],
  surface: ["#ffffff", "#1a202a"],
  text: ["#1b2330", "#e7ebf2"],
  muted: ["#535f73", "#a3aec0"],
  border: ["#d9dee7", "#343d4c"],
  accent: ["#2547c9", "#8da8ff"],
  "on-accent": ["#ffffff", "#0e1526"],
  highlight: ["#fdefc9", "#43361a"],
  "highlight-edge": ["#d18207", "#f0b040"],
  good: ["#0a7350", "#58d2a2"],
  warning: ["#9a4507", "#f5b36b"],
  bad: ["#b82236", "#ff949e"],
};

const ownColours = Object.entries(colours).map(
  ([name, [light, dark]]) => `--${name}: var(--wayfront-${name}, ${lightDark(light, dark)});`,
);

/** An inherited colour is already light or dark, so whatever changes the scheme must declare these again. */
export const themeColours = unsafeCSS(`${ownColours.join("")}
  --sunken: color-mix(in srgb, var(--muted) 10%, var(--background));
  --raised: ${lightDark("var(--surface)", "color-mix(in srgb, var(--text) 18%, var(--surface))")};
  --hover: color-mix(in srgb, var(--text) 7%, transparent);
  --shadow: 0 8px 28px ${lightDark("#1b233026", "#00000080")};`);

export const lightScheme = unsafeCSS("color-scheme: light; --if-light: initial; --if-dark: ;");
export const darkScheme = unsafeCSS("color-scheme: dark; --if-light: ; --if-dark: initial;");

/** Set once, on the playground. */
export const theme = css`
  :host {
    ${lightScheme}
    ${themeColours}
    --font: var(--wayfront-font, Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif);
    --mono: var(--wayfront-mono, ui-monospace, "JetBrains Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace);
    --radius: 8px;
    --control: 2.43em;
  }
  @media (prefers-color-scheme: dark) { :host { ${darkScheme} } }
  :host([theme="light"]) { ${lightScheme} }
  :host([theme="dark"]) { ${darkScheme} }
`;
