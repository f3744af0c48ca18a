import { css, html, type TemplateResult } from "lit";
import type { Guarantee } from "../../engine/contract.ts";
import { guaranteeLine } from "../../explain/index.ts";
import { tellObstacle } from "../../explain/tour.ts";
import { kindOf } from "../../kinds/index.ts";
import { pageOf } from "../../kinds/pages.ts";
import { status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { PanelJob } from "../kit/panel-job.ts";
import { withTerms } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Topic } from "../session.ts";
import { laneTitle } from "./outcome.ts";
import { wayButtons } from "./ways-out.ts";

/** What the active search promises on this map, with the change that would make it sure of a cheapest path. */
class GuaranteeView extends Panel {
  static override styles = [sharedStyles, css`:host { display: block; }`];

  protected override readonly topics: readonly Topic[] = ["scene", "view"];
  readonly #check = new PanelJob(this);
  /** The search whose guarantee is known or being checked. */
  #checked: unknown;
  #promise: Guarantee | null = null;
  /** The frame holds it at this height during a stroke. */
  readonly #sizes = new ResizeObserver(([{ contentRect }]) =>
    this.style.setProperty("--held-height", `${contentRect.height}px`),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sizes.disconnect();
    this.#forgetCheck();
  }

  protected override willUpdate(): void {
    const { session } = this;
    if (session.timeline === this.#checked) return;
    this.#forgetCheck();
    this.#checked = session.timeline;
    if (!session.timeline) return;
    this.#check.start("Checking the heuristic on this map", {
      work: () => session.world.checkingGuarantee(session.options),
      done: (guarantee) => {
        this.#promise = guarantee;
        this.requestUpdate();
      },
      failed: (error) => session.report(error),
    });
  }

  #forgetCheck(): void {
    this.#check.stop();
    this.#checked = undefined;
    this.#promise = null;
  }

  protected override render(): TemplateResult {
    return html`<div class="guarantee small" tabindex="-1">${this.#line()}</div>`;
  }

  #line(): TemplateResult | null {
    const { session } = this;
    const { timeline, scene, lane, lanes } = session;
    const guarantee = this.#promise;
    if (!guarantee || !timeline) return this.#check.render();
    const { world, view } = session;
    const obstacle = timeline.obstacle.map((node) => world.placeOf(node));
    if (obstacle.length > 0)
      return status("warning", tellObstacle(world, timeline.plan, obstacle, view.coordinates));
    const hopeless = kindOf(scene).whyHopeless?.(world, timeline.plan);
    if (hopeless)
      return status(
        "warning",
        html`${hopeless}${wayButtons(session.view.locked ? [] : pageOf(scene).hopeAdvice?.(session))}`,
      );
    const { tone, text, fix } = guaranteeLine(guarantee, timeline.plan, scene);
    const apply = (): void => {
      session.changeSettings(guarantee.fix ?? {});
      // The button is about to go, and the keyboard's place must not go with it.
      this.renderRoot.querySelector<HTMLElement>(".guarantee")?.focus();
    };
    // A fix would silently turn an assignment into another.
    const isOffered = fix && !lane.lent && !("practice" in scene);
    const button = isOffered
      ? html` <button type="button" class="link" @click=${apply}>${fix}</button>`
      : null;
    const whose = lanes.length > 1 ? `${laneTitle(session, lane)}: ` : "";
    return status(tone, html`${whose}${withTerms(text)}${button}`);
  }
}

define("wayfront-guarantee", GuaranteeView);
