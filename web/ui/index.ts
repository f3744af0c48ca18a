// The entry of dist/wayfront.js.
// This import must stay first: a worker runs the script only as far as its end.
import "../jobs/worker.ts";
import { loadCore } from "../engine/core.ts";
import { define } from "./kit/panel.ts";
import { Playground } from "./playground.ts";

define("wayfront-playground", Playground);
// The wasm compiles while the scene is being found. If it cannot, each element says so.
loadCore().catch(() => {});
