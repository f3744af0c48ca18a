// The entry of dist/wayfront.js.
// These two imports must stay first. A browser that is too old stops at the end of one, and a worker at the end of the other.
import "./old-browser.ts";
import "../jobs/worker.ts";
import "./text-modules.ts";
import "@oddbird/popover-polyfill";
import { loadCore } from "../engine/core.ts";
import { define } from "./kit/panel.ts";
import { Playground } from "./playground.ts";

define("wayfront-playground", Playground);
// The wasm compiles while the scene is being found. If it cannot, each element says so.
loadCore().catch(() => {});
