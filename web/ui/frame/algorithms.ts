// The choice of algorithm: a row of buttons, or on a phone one menu.
import { html, type TemplateResult } from "lit";
import { ChevronDown } from "lucide";
import { descriptions, titleOf } from "../../explain/index.ts";
import { algorithmGroups, defaults, type Group } from "../../scene/table.ts";
import type { Algorithm, Settings } from "../../scene/types.ts";
import { counted } from "../../scene/wording.ts";
import { segments } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import type { Session } from "../session.ts";

const mainButtons = 5;
const firstLimit = 3;

const headings: Record<Group, string> = {
  uninformed: "Uninformed",
  informed: "Informed",
  negative: "Negative costs and all pairs",
  games: "For games",
};

function choiceOf(session: Session) {
  const { algorithm = defaults.algorithm, bidirectional = defaults.bidirectional } = session.settings;
  const isTwoWay = bidirectional && descriptions[algorithm].uses.includes("bidirectional");
  const offered = (Object.keys(descriptions) as Algorithm[]).filter((name) =>
    session.view.algorithms.includes(name),
  );
  // A short offer has no menu to bring a depth limit back, so there it stays a part of DFS.
  const offersLimit = offered.length >= mainButtons && offered.includes("dfs");
  const isLimited = offersLimit && algorithm === "dfs" && session.settings.depthLimit !== undefined;
  return {
    algorithm,
    isTwoWay,
    offersLimit,
    isLimited,
    /** The algorithm, unless it runs in a form that has an item of its own. */
    plain: isTwoWay || isLimited ? null : algorithm,
    word: isLimited ? "DLS" : `${isTwoWay ? "Bi-" : ""}${descriptions[algorithm].shortName}`,
    offered,
  };
}

function choose(session: Session, algorithm: Algorithm, form: Settings = {}): void {
  const unlimited = choiceOf(session).offersLimit && { depthLimit: undefined };
  session.changeSettings({ algorithm, bidirectional: undefined, mistake: undefined, ...unlimited, ...form });
}

function limitedItem(session: Session): TemplateResult {
  const form = { depthLimit: session.settings.depthLimit ?? firstLimit };
  const label = titleOf({ algorithm: "dfs", ...form });
  const hint = `DFS for at most ${counted(form.depthLimit, "move")}, or as in Settings`;
  return menuItem({ label, hint, chosen: choiceOf(session).isLimited }, () => choose(session, "dfs", form));
}

/** Those on offer but the first few, in the groups of a course. Each group ends with its two-way searches. */
function items(session: Session, leftOut: number): (TemplateResult | null)[] {
  const { algorithm, isTwoWay, plain, offersLimit, offered } = choiceOf(session);
  return algorithmGroups.map((group) => {
    const isInGroup = (name: Algorithm): boolean => descriptions[name].group === group;
    const oneWay = offered
      .slice(leftOut)
      .filter(isInGroup)
      .map((name) => {
        const { name: label, summary: hint } = descriptions[name];
        return menuItem({ label, hint, chosen: name === plain }, () => choose(session, name));
      });
    const twoWay = offered
      .filter((name) => isInGroup(name) && descriptions[name].uses.includes("bidirectional"))
      .map((name) => {
        const label = titleOf({ algorithm: name, bidirectional: true });
        return menuItem({ label, chosen: isTwoWay && name === algorithm }, () =>
          choose(session, name, { bidirectional: true }),
        );
      });
    const all = [...oneWay, ...(offersLimit && isInGroup("dfs") ? [limitedItem(session)] : []), ...twoWay];
    return all.length > 0 ? html`<h3>${headings[group]}</h3>${all}` : null;
  });
}

export function algorithmButtons(session: Session): TemplateResult {
  const { plain, word, offered } = choiceOf(session);
  const main = offered.slice(0, mainButtons);
  const buttons = segments<Algorithm | null>(
    main.map((value) => ({ value, label: descriptions[value].shortName, hint: descriptions[value].summary })),
    plain,
    (name) => name && choose(session, name),
  );
  const isInMenu = !plain || !main.includes(plain);
  const face = html`${isInMenu ? word : "More"}${icon(ChevronDown)}`;
  const more = { id: "algorithms", face, class: isInMenu ? "chosen" : "" };
  return html`<div class="segmented algorithms" role="group" aria-label="Algorithm">
    ${buttons}${offered.length >= mainButtons ? menu(more, html`<h2 class="unseen">More algorithms</h2>${items(session, mainButtons)}`) : null}
  </div>`;
}

export function algorithmMenu(session: Session): TemplateResult {
  const { word } = choiceOf(session);
  const face = html`<span class="clip">${word}</span>${icon(ChevronDown)}`;
  return menu(
    { id: "algorithms", label: `Algorithm: ${word}`, face, class: "outlined shrinks" },
    items(session, 0),
  );
}
