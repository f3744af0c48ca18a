import { type CSSResult, css } from "lit";

export const mapStyles: CSSResult = css`
  :host {
    display: block;
    position: relative;
    min-height: 5em;
    color: var(--map-ink);
    --line: color-mix(in srgb, var(--map-ink) 17%, var(--map-floor));
  }
  .rim {
    position: absolute;
    inset: 0;
    border: 1px solid var(--line);
    border-radius: 9px;
    pointer-events: none;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 9px;
    outline: none;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  /* A zoomed map runs on under its rulers, where it must not be drawn on. */
  .rim::before, .rim::after { content: ""; position: absolute; left: -1px; top: -1px; pointer-events: auto; }
  .rim::before { width: var(--ruler-width, 0); height: 100%; }
  .rim::after { width: 100%; height: var(--ruler-height, 0); }
  canvas.guest { touch-action: pan-x pan-y; }
  canvas.guest.draws { touch-action: pan-y; }
  button:focus-visible, input:focus-visible, canvas:focus-visible + .rim { outline: 2px solid var(--map-cursor); outline-offset: 1px; }
  button, input {
    box-sizing: border-box;
    min-height: 28px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--map-floor);
    color: var(--map-ink);
    font: inherit;
  }
  button { padding: 0 0.6em; cursor: pointer; pointer-events: auto; white-space: nowrap; }
  button:hover { background: var(--map-outside); }
  p { margin: 0; }
  .zoom { position: absolute; right: 4px; bottom: 4px; display: flex; gap: 2px; }
  .zoom.upright { flex-direction: column; }
  .zoom button { display: grid; place-items: center; width: 28px; padding: 0; color: var(--map-faint-ink); }
  .zoom svg { width: 15px; height: 15px; }
  .zoom.tucked:not(:has(:focus-visible)) { opacity: 0; pointer-events: none; }
  .zoom.tucked button { pointer-events: inherit; }
  @media (hover: hover) {
    :host(:not(:hover)) canvas.guest ~ .zoom:not(:focus-within) { opacity: 0; }
  }
  .popup, .refusal {
    position: absolute;
    z-index: 1;
    box-sizing: border-box;
    width: max-content;
    max-width: min(22em, 100% - 12px);
    padding: 0.55em 0.75em;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--map-floor);
    box-shadow: 0 4px 16px #0000002b;
    font-size: 0.9em;
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .popup { left: 0; top: 0; }
  form.popup { z-index: 3; display: flex; flex-wrap: wrap; gap: 0.4em 0.6em; max-width: calc(100% - 12px); padding: 0.4em 0.6em; }
  form.popup div.row { flex: auto; margin: 0; }
  form.popup .problem { order: 1; margin: 0; }
  form.popup .problem:empty { position: absolute; min-width: 0; }
  .card { color: var(--map-faint-ink); pointer-events: none; font-variant-numeric: tabular-nums; }
  .card strong { color: var(--map-ink); font-weight: 600; }
  .card p.row { gap: 0 0.9em; }
  .row { display: flex; flex-wrap: wrap; gap: 0.35em; }
  div.row:not(:first-child) { margin-top: 0.5em; }
  label { display: flex; flex: 1; align-items: center; gap: 0.55em; white-space: nowrap; }
  label + label { flex: 0; margin-left: 0.3em; }
  input { flex: 1; width: 4.5em; padding: 0 0.45em; border-color: var(--map-edge); }
  @media (pointer: coarse) {
    input { font-size: max(1em, 16px); }
    button, input { min-width: 44px; min-height: 44px; }
  }
  input[aria-invalid] { border-color: var(--map-goal); outline-color: var(--map-goal); }
  .done { margin-left: auto; border-color: var(--map-cursor); color: var(--map-cursor); font-weight: 600; }
  .problem { width: 0; min-width: 100%; color: var(--map-goal); }
  .refusal { inset: 8px 0 auto; margin: auto; color: var(--map-goal); pointer-events: none; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`;
