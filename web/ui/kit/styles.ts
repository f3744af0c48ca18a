import { css } from "lit";

/** Sizes are in em, so that the whole page grows on a projector. 1em is 14px on a laptop. */
export const sharedStyles = css`
  *, *::before, *::after { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
  h1, h2, h3, p { margin: 0; font-size: 1em; }
  h1, h2, h3, b, strong { font-weight: 650; }
  a { color: var(--accent); }
  code, pre, kbd { font-family: var(--mono); font-size: 0.9em; }
  .icon { width: 1.25em; height: 1.25em; flex: none; }

  .stack { display: flex; flex-direction: column; gap: 0.75em; min-width: 0; }
  .row { display: flex; align-items: center; gap: 0.5em; min-width: 0; }
  .wrap { flex-wrap: wrap; }
  .spread { display: flex; align-items: baseline; justify-content: space-between; gap: 0.75em; }
  .grow { flex: 1; min-width: 0; }
  .clip { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .scroll { overflow: auto; }
  .muted { color: var(--muted); }
  .small { font-size: 0.93em; }
  .good { color: var(--good); }
  .warning { color: var(--warning); }
  .bad { color: var(--bad); }
  .status { display: flex; gap: 0.45em; align-items: flex-start; overflow-wrap: anywhere; }
  .status > .icon { margin-top: 0.1em; }
  .card { padding: 0.85em; background: var(--surface); border: 1px solid var(--border); border-radius: 12px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

  button, .button, select, input, textarea { font: inherit; color: inherit; }
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 0.45em;
    min-height: max(var(--control), var(--touch, 0px)); padding: 0 0.8em; flex: none;
    border: 1px solid transparent; border-radius: var(--radius); background: none;
    font-weight: 500; white-space: nowrap; text-decoration: none; cursor: pointer; touch-action: manipulation;
  }
  button.square { width: var(--control); min-width: var(--touch, 0px); padding: 0; }
  .outlined { border-color: var(--border); background: var(--surface); }
  button[aria-pressed="true"] { background: color-mix(in srgb, var(--accent) 13%, var(--surface)); color: var(--accent); }
  button.primary { background: var(--accent); color: var(--on-accent); }
  button.link { min-height: var(--touch, 0px); padding: 0; color: var(--accent); text-decoration: underline; white-space: normal; text-align: start; }
  /* In a line of status, a link is as easy to tap as a button but takes no more room than its words. */
  .status button.link { --reach: max(0px, var(--touch, 0px) / 2 - 0.7em); padding-block: var(--reach); margin-block: calc(-1 * var(--reach)); }
  button:disabled, button[aria-disabled="true"] { opacity: 0.4; cursor: default; }
  @media (hover: hover) {
    :is(button, .button):not(:disabled, [aria-disabled="true"], .link):hover { background-image: linear-gradient(var(--hover), var(--hover)); }
  }

  .segmented { display: inline-flex; padding: var(--rim, 3px); border-radius: 10px; background: var(--sunken); }
  .segmented > button { min-height: max(var(--control) - 4px, var(--touch, 0px)); min-width: var(--touch, auto); flex: 1 1 auto; color: color-mix(in srgb, var(--text) 80%, var(--sunken)); }
  .segmented > button:is([aria-pressed="true"], .chosen) {
    background: var(--raised) padding-box;
    color: var(--text); font-weight: 600; box-shadow: var(--chosen-edge, 0 1px 2px #0003);
  }

  select, textarea, input:not([type="range"], [type="checkbox"], [type="radio"]) {
    min-width: 0; min-height: max(var(--control), var(--touch, 0px)); padding: 0.3em 0.6em;
    border: 1px solid var(--border); border-radius: var(--radius); background: var(--surface);
  }
  ::placeholder { color: var(--muted); }
  select {
    --arm: transparent 40%, currentcolor 0 60%, transparent 0;
    appearance: none; padding-inline-end: 1.9em; text-overflow: ellipsis; cursor: pointer;
    background: linear-gradient(45deg, var(--arm)) right 1em center / 0.36em 0.36em no-repeat,
      linear-gradient(-45deg, var(--arm)) right 0.68em center / 0.36em 0.36em no-repeat var(--surface);
  }
  input { accent-color: var(--accent); }
  input:is([type="checkbox"], [type="radio"]) { width: 1.15em; height: 1.15em; margin: 0.15em 0 0; flex: none; }
  input[type="range"] { min-width: 0; min-height: var(--touch, 24px); margin: 0; }
  :is(input, textarea)[aria-invalid="true"] { border-color: var(--bad); }
  .field { display: flex; flex-direction: column; gap: 0.25em; min-width: 0; }
  .field > :first-child { font-weight: 500; }
  summary { min-height: var(--touch, 0px); }
  .check { display: flex; min-height: var(--touch, 0px); gap: 0.55em; align-items: flex-start; cursor: pointer; }
  .place { border-radius: 4px; cursor: default; }
  .place:hover { background: var(--highlight); box-shadow: 0 0 0 2px var(--highlight); }
  .hint { display: block; color: var(--muted); font-size: 0.88em; font-weight: 400; }

  table { width: 100%; border-collapse: collapse; font-size: 0.93em; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.2em 0.55em; text-align: end; white-space: nowrap; }
  th { font-weight: 400; }
  thead th { color: var(--muted); }
  :is(th, td):first-child { text-align: start; }
  tr.current { background: var(--highlight); font-weight: 650; }
  tr.pointed { background: var(--hover); }

  .menu {
    position: fixed; inset: auto; margin: 0; padding: 0.35em; min-width: 13em; max-width: min(25em, 100vw - 16px);
    border: 1px solid var(--border); border-radius: 12px; background: var(--surface); color: var(--text);
    box-shadow: var(--shadow); overflow: auto;
  }
  /* Lit replaces the polyfill's own styles. */
  @supports not selector(:popover-open) {
    .menu { z-index: 1; width: fit-content; }
    .menu:not(.\\:popover-open) { display: none; }
  }
  .menu .item { display: flex; width: 100%; padding: 0.4em 0.65em; justify-content: flex-start; text-align: start; white-space: normal; }
  .menu .check, .menu .field { padding: 0.45em 0.65em; }
  .menu h3 { padding: 0.5em 0.75em 0.2em; color: var(--muted); font-size: 0.88em; }
  hr { width: 100%; margin: 0.35em 0; border: 0; border-top: 1px solid var(--border); }

  dialog {
    width: min(32em, 100vw - 16px); max-width: none; max-height: calc(100dvh - 16px); padding: 1em 1.3em 1.3em;
    border: 1px solid var(--border); border-radius: 14px; background: var(--surface); color: var(--text); box-shadow: var(--shadow);
  }
  dialog.wide { width: min(54em, 100vw - 16px); }
  dialog::backdrop { background: #10151e80; }
  dialog h2 { font-size: 1.2em; overflow-wrap: anywhere; }
  .actions { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 0.5em; }

  @media (forced-colors: active) {
    select { appearance: auto; }
    button[aria-pressed="true"], button.chosen, tr.current { outline: 2px solid Highlight; }
  }
`;
