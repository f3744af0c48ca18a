// The choice of algorithm: a row of buttons, or on a phone one menu.
import { html, type TemplateResult } from "lit";
import { ChevronDown } from "lucide";
import { descriptions, titleOf } from "../../explain/index.ts";
import { algorithmGroups, defaults, type Group } from "../../scene/table.ts";
import type { Algorithm } from "../../scene/types.ts";
import { segments } from "../kit/controls.ts";
import { icon } from "../kit/icon.ts";
import { menu, menuItem } from "../kit/menu.ts";
import type { Session } from "../session.ts";

const mainButtons = 5;

const headings: Record<Group, string> = {
  uninformed: "Uninformed",
  informed: "Informed",
  negative: "Negative costs and all pairs",
  games: "For games",
};

function choiceOf(session: Session) {
  const { algorithm = defaults.algorithm, bidirectional = defaults.bidirectional } = session.settings;
  const isTwoWay = bidirectional && descriptions[algorithm].uses.includes("bidirectional");
  return {
    algorithm,
    isTwoWay,
    word: `${isTwoWay ? "Bi-" : ""}${descriptions[algorithm].shortName}`,
    offered: (Object.keys(descriptions) as Algorithm[]).filter((name) =>
      session.view.algorithms.includes(name),
    ),
  };
}

function choose(session: Session, algorithm: Algorithm, twoWay = false): void {
  session.changeSettings({ algorithm, bidirectional: twoWay || undefined, mistake: undefined });
}

/** Those on offer but the first few, in the groups of a course. Each group ends with its two-way searches. */
function items(session: Session, leftOut: number): (TemplateResult | null)[] {
  const { algorithm, isTwoWay, offered } = choiceOf(session);
  return algorithmGroups.map((group) => {
    const isInGroup = (name: Algorithm): boolean => descriptions[name].group === group;
    const oneWay = offered
      .slice(leftOut)
      .filter(isInGroup)
      .map((name) => {
        const { name: label, summary: hint } = descriptions[name];
        return menuItem({ label, hint, chosen: !isTwoWay && name === algorithm }, () =>
          choose(session, name),
        );
      });
    const twoWay = offered
      .filter((name) => isInGroup(name) && descriptions[name].uses.includes("bidirectional"))
      .map((name) => {
        const label = titleOf({ algorithm: name, bidirectional: true });
        return menuItem({ label, chosen: isTwoWay && name === algorithm }, () => choose(session, name, true));
      });
    return oneWay.length + twoWay.length > 0 ? html`<h3>${headings[group]}</h3>${oneWay}${twoWay}` : null;
  });
}

export function algorithmButtons(session: Session): TemplateResult {
  const { algorithm, isTwoWay, word, offered } = choiceOf(session);
  const main = offered.slice(0, mainButtons);
  const buttons = segments<Algorithm | null>(
    main.map((value) => ({ value, label: descriptions[value].shortName, hint: descriptions[value].summary })),
    isTwoWay ? null : algorithm,
    (name) => name && choose(session, name),
  );
  const isInMenu = isTwoWay || !main.includes(algorithm);
  const face = html`${isInMenu ? word : "More"}${icon(ChevronDown)}`;
  const more = { id: "algorithms", face, class: isInMenu ? "chosen" : "" };
  return html`<div class="segmented algorithms" role="group" aria-label="Algorithm">
    ${buttons}${offered.length >= mainButtons ? menu(more, items(session, mainButtons)) : null}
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
