import { css } from "lit";
import { darkScheme, lightScheme, themeColours } from "../kit/theme.ts";

export const schemeStyles = css`
  .frame.light { ${lightScheme} }
  .frame.dark { ${darkScheme} }
  .frame:is(.light, .dark) { ${themeColours} }
`;

export const frameStyles = css`
  :host { display: flex; flex-direction: column; min-height: 0; max-height: 100%; }
  /* A host page's inherited text styles stop here. */
  .frame {
    position: relative; display: grid; grid-template: "header header" auto "main side" minmax(0, 1fr) / minmax(0, 1fr) auto;
    color: var(--text); font: 400 var(--wayfront-font-size, 14px) / 1.45 var(--font); letter-spacing: normal; word-spacing: normal;
    text-align: start; text-indent: 0; text-transform: none; text-shadow: none; white-space: normal; direction: ltr;
    --tallest-map: var(--wayfront-map-height, 34em); --side: 26.5em;
  }
  .frame.wide-side { --side: min(38em, 45vw); }
  .header { grid-area: header; }
  .header.awaited { box-sizing: content-box; height: var(--control); }
  .main { grid-area: main; display: flex; flex-direction: column; gap: 0.55em; min-width: 0; }
  .side { grid-area: side; display: flex; flex-direction: column; width: var(--side); }
  .side > wayfront-results { padding: 0.85em 1.15em; border-bottom: 1px solid var(--border); }
  wayfront-side { flex: auto; }
  .stage { position: relative; display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
  .dock { position: relative; }
  .dock.empty { margin-top: -0.55em; }
  /* Over the lines under the map, so that it neither hides nor moves the map. */
  wayfront-messages { position: absolute; inset: auto 0 100%; z-index: 2; }
  .fills .dock:not(.empty) wayfront-messages {
    inset: calc(-1 * var(--above-dock, 3.6em)) 0 auto; max-height: calc(100% + var(--above-dock, 3.6em));
    overflow: auto; border-radius: 12px; box-shadow: var(--shadow);
  }
  .page:not(.fills) wayfront-messages { position: fixed; inset: auto 0.6em 0.6em; }
  .intro { display: flex; gap: 0.35em; white-space: nowrap; }
  /* Advice that does not fit drops out whole. */
  .intro > span { display: flex; flex-wrap: wrap; column-gap: 0.35em; height: 1.45em; overflow: hidden; }
  @media (width < 80em) { .invitation { display: none; } }
  .promise { flex: none; min-height: 1.4em; }
  .guest.narrow wayfront-results { order: 1; }
  /* A longer sentence must not resize the map in the middle of a stroke. */
  .stage:active ~ .dock { --told-limit: var(--tallest-told); }
  .stage:active wayfront-guarantee { height: var(--held-height); overflow: hidden; }
  .caption { display: grid; overflow-wrap: anywhere; }
  .caption > * { grid-area: 1 / 1; }
  .withdrawn::before { content: attr(data-text); visibility: hidden; }
  .dropping::after {
    content: "Drop a map, a graph or a picture to open it"; position: absolute; inset: 0.5em; z-index: 3;
    display: grid; place-items: center; pointer-events: none; font-size: 1.3em; font-weight: 600;
    border: 2px dashed var(--accent); border-radius: 14px; background: color-mix(in srgb, var(--surface) 88%, transparent);
  }

  .page { min-height: 100dvh; background: var(--background); font-size: clamp(0.875rem, min(0.85vw, 1.55vh), 2rem); }
  .page .header { padding: 0.6em 1.15em; border-bottom: 1px solid var(--border); background: var(--surface); }
  .page .main { padding: 0.7em 1.15em 0.85em; }
  .page .side { border-inline-start: 1px solid var(--border); background: var(--surface); }
  .page wayfront-transport { padding-block: 0.65em; }
  .fills { height: 100dvh; }
  .fills .main { overflow: hidden auto; }
  .fills .stage { flex: 1; min-height: 15em; }

  .guest { padding: 0.7em 1em 0.85em; border-radius: 12px; background: var(--surface); }
  .guest .header { margin-bottom: 0.35em; }
  .guest .side { margin-inline: 0.6em -1em; --side: 24em; }
  .guest:not(.narrow) .side { contain: size; min-height: 26em; }

  .narrow { grid-template: "header" auto "main" auto "side" 1fr / minmax(0, 1fr); }
  .narrow .side { width: auto; }
  .guest.narrow .side { margin: 0.3em -1em 0; max-height: 40em; }

  /* The full page on a phone. What does not fit scrolls behind the sentence and Play. */
  .compact {
    --touch: 44px; --control: max(2.43em, var(--touch)); --rim: 0px; --chosen-edge: inset 0 0 0 3px var(--sunken);
    --tallest-map: max(52dvh, 14em);
  }
  .compact .header { position: relative; z-index: 6; padding: 2px 0.55em 2px 0.7em; }
  .compact .main { padding: 0.3em 0.55em 0; gap: 0.25em; }
  .compact .main > * { flex: none; }
  .compact .intro a { position: relative; padding-block: 0.9em; margin-block: -0.9em; }
  .compact .dock:not(.empty) { position: sticky; bottom: 0; z-index: 2; order: 2; margin-inline: -0.55em; padding: 0 0.55em 0.3em; background: var(--background); }
  .compact wayfront-transport { padding: 0.4em 0.55em 0.3em; }
  .compact .side { border-inline-start: 0; border-top: 1px solid var(--border); }
  .compact.fills { grid-template-rows: auto minmax(0, 1fr) auto; --least-map: 45.5dvh; --above-dock: 0px; }
  /* A notice too long for the dock grows upwards, over the tools and the legend. */
  .compact.fills:not(.sheet-up, .comparing) .dock:not(.empty) wayfront-messages {
    inset: auto 0 0; min-height: 100%; max-height: calc(100% + 6.5em); pointer-events: none; box-shadow: none;
    display: flex; flex-direction: column; --notice-overflow: auto;
  }
  .compact.fills .stage { flex: 1 0 auto; min-height: 0; }
  .compact.fills :is(.caption, wayfront-results) { order: 1; }
  .compact.fills .dock.empty wayfront-messages { position: fixed; inset: auto 0.55em 0.3em; }
  .compact.fills .side {
    height: calc(var(--touch) + 1px); overflow: hidden; border-radius: 14px 14px 0 0; box-shadow: 0 -2px 10px #0000001f;
  }
  @media (prefers-reduced-motion: no-preference) { .compact.fills .side { transition: height 0.18s; } }
  /* A comparison's table must show above the sentence, so the maps and the lesser lines give way. */
  .compact.fills.comparing:not(.sheet-up) { --least-map: 33dvh; --extras: none; --told-limit: 5.95em; }
  .compact.comparing .intro { display: none; }
  .compact.fills.comparing .caption { order: 2; }
  .compact wayfront-results { padding: 0.3em 0.55em; --heading-wrap: nowrap; }
  /* Any lower, and the zoom buttons would not fit beside the map. */
  .compact.sheet-up { --least-map: max(22dvh, 146px); --extras: none; --remarks: 0; --told-limit: 5.95em; }
  .compact.sheet-up .side { height: 38dvh; }
  .compact.sheet-up :is(.intro, wayfront-toolbar) { display: none; }
  /* The stage then leaves out its tip and its counts, and at last its legend. */
  @media (height < 50em) { .compact { --extras: none; --remarks: 0; } }
  @media (height < 45em) {
    .compact.sheet-up:not(.works-in-side) { --key: none; }
    .compact.sheet-up { --told-limit: 3.9em; }
    .compact.fills.comparing:not(.sheet-up) { --least-map: 146px; }
    .compact.under-way .intro { display: none; }
  }

  .presenting { font-size: clamp(1rem, min(1.9vw, 3.3vh), 4rem); background: var(--surface); --extras: none; }
  .presenting .main { padding: 0.6em 1em 0.4em; gap: 0.3em; }
  .presenting .stage { min-height: 0; }
  .presenting wayfront-transport { padding: 0; }
  .presenting .dock:not(.empty) { --above-dock: 1.6em; }
  wayfront-remote { font-size: max(0.62em, 14px); }

  /* An embed keeps within its iframe, or the height that its element is given. See fit.ts. */
  .guest { min-height: 0; max-height: var(--window-height, none); }
  .guest :is(.main, .stage, .side) { min-height: 0; }
  .guest .main > :not(.stage) { flex: none; }
  :host([fit="free"]), :host([fit="free"]) .guest { flex: none; max-height: none; }
  :host(:is([fit="tight"], [fit="cramped"])) .guest { height: var(--wanted-height); }
  :host(:is([fit="tight"], [fit="cramped"])) .guest .side { min-height: 0; }
  .guest.narrow { display: flex; flex-direction: column; }
  .guest.narrow .header { flex: none; }
  :host([fit="tight"]) .stage { flex: auto; }
  :host([fit="cramped"]) .guest { padding-block: 0.4em; --told-limit: max(2.8em, var(--given-height) * 0.16); }
  :host([fit="cramped"]) .header { margin-bottom: 0; }
  :host([fit="cramped"]) .main { flex: 1 1 0; gap: 0.3em; overflow: hidden auto; margin-inline: -4px; padding: 0 4px 3px; }
  :host([fit="cramped"]) .caption { max-height: max(1.45em, var(--given-height) * 0.12); overflow: auto; }
  :host([fit="cramped"]) .stage { flex: 1 0 5em; }
  :host([fit="cramped"]) wayfront-stage { overflow: hidden auto; }
  :host([fit="cramped"]) .main > wayfront-results { flex: 0 1 auto; order: 0; max-height: 25%; min-height: 2em; overflow: auto; }
  /* Where even that is too little, the rest scrolls behind the controls. */
  :host([fit="cramped"]) .dock { position: sticky; bottom: 0; z-index: 1; background: var(--surface); }
  :host([fit="cramped"]) .narrow .side { flex: 0 0 clamp(3em, var(--given-height) - 30em, 45%); margin-top: 0; }
  :host([fit="cramped"]) .narrow.works-in-side .side { flex-basis: 45%; }

  /* With no top layer, a menu is only as far forward as the part that holds it. */
  @supports not selector(:popover-open) {
    .header { position: relative; z-index: 6; }
    wayfront-toolbar { position: relative; z-index: 5; }
    .dock { z-index: 1; }
  }
`;
