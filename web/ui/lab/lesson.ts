// A pair of searches of which one makes a classic mistake.
import { css, html, type TemplateResult } from "lit";
import type { Timeline } from "../../engine/contract.ts";
import { firstParting, partingHorizon } from "../../engine/experiments.ts";
import { type Lesson, lessonOf } from "../../examples/lessons.ts";
import { formatCount, narrate } from "../../explain/index.ts";
import { status } from "../kit/controls.ts";
import { define, Panel } from "../kit/panel.ts";
import { sentence } from "../kit/sentence.ts";
import { sharedStyles } from "../kit/styles.ts";
import type { Lane } from "../session/lane.ts";
import type { Session } from "../session.ts";

interface Pair {
  lesson: Lesson;
  correct: Timeline;
  faulty: Timeline;
  parting: number | null;
}

const pairs = new WeakMap<Session["lanes"], Pair | null>();

/** Two algorithms part at once, for a reason that is no mistake. */
const isOneAlgorithm = (one: Timeline, other: Timeline): boolean =>
  one.plan.algorithm === other.plan.algorithm;

function findPair({ lanes, world }: Session): Pair | null {
  const timelines = lanes.flatMap(({ timeline }) => timeline ?? []);
  const found = timelines.length === lanes.length && lessonOf(timelines.map(({ plan }) => plan));
  if (!found) return null;
  const [faulty, correct] = [timelines[found.faultyIndex], timelines[1 - found.faultyIndex]];
  const parting = isOneAlgorithm(correct, faulty) ? firstParting(world, correct, faulty) : null;
  return { lesson: found.lesson, correct, faulty, parting };
}

export function pairOf(session: Session): Pair | null {
  if (!pairs.has(session.lanes)) pairs.set(session.lanes, findPair(session));
  return session.lanes.every(({ timeline }) => timeline) ? (pairs.get(session.lanes) ?? null) : null;
}

/** Which side of a lesson a lane is. */
export function roleOf(session: Session, { timeline }: Lane): "correct" | "faulty" | null {
  const pair = pairOf(session);
  return pair && (timeline === pair.faulty ? "faulty" : "correct");
}

/** Shows the lesson when such a pair is opened, and stops play at the step where the two part. */
export function followLessons(session: Session): () => void {
  let isNew = true;
  let before = 0;
  const follow = (topic: string): void => {
    isNew ||= topic === "open";
    if (topic !== "cursor") return;
    const pair = pairOf(session);
    const { position } = session.cursor;
    const parting = pair?.parting ?? 0;
    const hasCrossed = session.player.playing && before < parting && parting <= position;
    before = position;
    if (pair && isNew) session.setView({ tab: "lesson" });
    isNew = false;
    if (!hasCrossed) return;
    void session.seek(parting);
    session.announce(`The two searches first differ at step ${parting}.`);
  };
  follow("cursor");
  return session.subscribe(follow);
}

class LessonCard extends Panel {
  static override styles = [
    sharedStyles,
    css`
      pre { margin: 0; padding: 0.5em 0.7em; border-left: 3px solid var(--good); background: var(--sunken); white-space: pre-wrap; }
      pre.faulty { border-left: 3px dashed var(--bad); }
    `,
  ];

  protected override render(): TemplateResult | null {
    const pair = pairOf(this.session);
    if (!pair) return null;
    const { lesson } = pair;
    return html`<div class="stack">
      <p>${lesson.point}</p>
      <div class="field"><h2 class="bad">Faulty</h2><pre class="faulty">${lesson.faulty}</pre></div>
      <div class="field"><h2 class="good">Fixed</h2><pre>${lesson.fixed}</pre></div>
      ${isOneAlgorithm(pair.correct, pair.faulty) ? this.#parting(pair) : html`<p class="hint">Play both to the end, and compare their costs.</p>`}
    </div>`;
  }

  #parting({ parting, correct, faulty }: Pair): TemplateResult {
    const { session } = this;
    if (parting === null) {
      const span =
        faulty.recorded > partingHorizon ? `for ${formatCount(partingHorizon)} steps` : "throughout";
      return status("muted", `On this map the two agree ${span}, so the mistake goes unnoticed.`);
    }
    const { world, view, cursor } = session;
    const tell = (name: string, timeline: Timeline): TemplateResult =>
      html`<p><b>${name}:</b> ${sentence(narrate({ world, timeline, coordinates: view.coordinates }, parting).sentence, session)}</p>`;
    return html`<button type="button" class="outlined" @click=${() => session.seek(parting)}>Go to step ${formatCount(parting)}, where they first differ</button>
      ${cursor.position >= parting ? html`${tell("Correct", correct)}${tell("Faulty", faulty)}` : html`<p class="hint">Play stops there too. Predict what each will do.</p>`}`;
  }
}

define("wayfront-lesson", LessonCard);
