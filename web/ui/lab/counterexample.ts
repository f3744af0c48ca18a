import { html, type TemplateResult } from "lit";
import { Search } from "lucide";
import { type Hunt, huntCounterexample, solving } from "../../engine/experiments.ts";
import { counterexampleCaption } from "../../examples/captions.ts";
import { counted, verdictOf } from "../../explain/index.ts";
import type { Work } from "../../jobs/work.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import { status, type Tone } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { problemText } from "../session/problems.ts";
import type { Session, Topic } from "../session.ts";

interface Finding extends Hunt {
  /** The verdict on the open map, if that is a counterexample. */
  onOpenMap?: string;
}

/** A small map teaches most, so the open one is tried last. */
function* lookFor({ world, options }: Session): Work<Finding> {
  const hunt = yield* huntCounterexample(world, options);
  if (hunt.found) return hunt;
  const result = yield* solving(world, options, 1);
  const cheapest = yield* solving(world, world.cheapestOptions(options), 1);
  const { beaten, text } = verdictOf(result, world.plan(options), cheapest.cost);
  return beaten && result.cost !== null ? { ...hunt, onOpenMap: text } : hunt;
}

class CounterexampleFinder extends Panel {
  protected override readonly topics: readonly Topic[] = ["scene"];
  #news: { tone: Tone; text: string } | null = null;
  readonly #work = new PanelJob(this);

  protected override sessionChanged(topic: Topic): void {
    if (topic !== "scene") return;
    this.#work.stop();
    this.#tell(null);
  }

  protected override render(): TemplateResult {
    const news = this.#news;
    return html`<div class="field">
      <button type="button" class="outlined" @click=${this.#hunt}>${icon(Search)}Find a counterexample</button>
      <div role="status">
        ${news ? status(news.tone, news.text) : (this.#work.render() ?? html`<span class="hint">Looks for a small map on which these settings find a path that costs more than the cheapest.</span>`)}
      </div>
    </div>`;
  }

  #tell(news: { tone: Tone; text: string } | null): void {
    this.#news = news;
    this.requestUpdate();
  }

  #hunt(): void {
    this.#tell(null);
    this.#work.start("Looking for a counterexample", {
      work: () => lookFor(this.session),
      done: (finding) => this.#conclude(finding),
      failed: (error) => this.#tell({ tone: "bad", text: problemText(error) }),
    });
  }

  #conclude({ tried, found, onOpenMap }: Finding): void {
    const { session } = this;
    const maps = counted(tried, `small ${kindOf(session.scene).name}`);
    if (found) {
      this.#open(found);
      this.#tell({
        tone: "good",
        text: `Found after trying ${maps}, and made smaller. Undo goes back to your map.`,
      });
    } else if (onOpenMap) {
      session.setView({ showCheapest: true });
      void session.seek(Number.POSITIVE_INFINITY);
      this.#tell({ tone: "good", text: `The open map is one. ${onOpenMap}. No other turned up in ${maps}.` });
    } else {
      this.#tell({
        tone: "muted",
        text: `None found in ${maps}. That is no proof: another map may still fail.`,
      });
    }
  }

  /** Shows the settings beside Dijkstra, both at their ends. */
  #open(map: Scene): void {
    const { session } = this;
    const { moves, corners, diagonalCost, ...suspect } = session.settings;
    const rules = Object.entries({ moves, corners, diagonalCost }).filter(([, value]) => value !== undefined);
    const scene: Scene = {
      ...map,
      rules: Object.fromEntries(rules),
      searches: [suspect, { algorithm: "dijkstra" }],
    };
    const world = session.world.withScene(scene);
    const caption = counterexampleCaption(world);
    world.dispose();
    session.open({ ...scene, title: "Counterexample", caption });
    void session.seek(Number.POSITIVE_INFINITY);
  }
}

define("wayfront-counterexample", CounterexampleFinder);
