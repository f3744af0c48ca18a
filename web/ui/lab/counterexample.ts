import { html, type TemplateResult } from "lit";
import { Search } from "lucide";
import { type Hunt, huntCounterexample } from "../../engine/experiments.ts";
import { counted, formatPair, titleOf } from "../../explain/index.ts";
import { kindOf } from "../../kinds/index.ts";
import type { Scene } from "../../scene/types.ts";
import { status, type Tone } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { define, Panel } from "../kit/panel.ts";
import { problemText } from "../session/problems.ts";
import type { Topic } from "../session.ts";
import { SlicedWork } from "./slices.ts";

class CounterexampleFinder extends Panel {
  protected override readonly topics: readonly Topic[] = ["scene"];
  #news: { tone: Tone; text: string } | null = null;
  readonly #work = new SlicedWork(this);

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#work.stop();
  }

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
        ${news ? status(news.tone, news.text) : (this.#work.render("Trying small maps") ?? html`<span class="hint">Looks for a small map on which these settings return a dearer path than the best.</span>`)}
      </div>
    </div>`;
  }

  #tell(news: { tone: Tone; text: string } | null): void {
    this.#news = news;
    this.requestUpdate();
  }

  #hunt(): void {
    this.#tell(null);
    this.#work.start(
      () => huntCounterexample(this.session.world, this.session.options),
      (hunt) => this.#conclude(hunt),
      (error) => this.#tell({ tone: "bad", text: problemText(error) }),
    );
  }

  #conclude({ tried, found }: Hunt): void {
    const maps = counted(tried, `small ${kindOf(this.session.scene).name}`);
    if (found) {
      this.#open(found);
      this.#tell({
        tone: "good",
        text: `Found after trying ${maps}, and shrunk. Undo goes back to your map.`,
      });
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
    const [dear, best] = [0, 1].map((index) => world.solve(world.optionsOf(index)).cost ?? 0);
    world.dispose();
    const [returned, cheapest] = formatPair(dear, best);
    const caption = `${titleOf(suspect)} returns a path of cost ${returned}, but the cheapest costs ${cheapest}. Where does it go wrong?`;
    session.open({ ...scene, title: "Counterexample", caption });
    void session.seek(Number.POSITIVE_INFINITY);
  }
}

define("wayfront-counterexample", CounterexampleFinder);
