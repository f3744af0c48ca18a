// Which parts of the playground are on show.
import { answers } from "../../answers/index.ts";
import type { Tab } from "../kit/panel.ts";
import { labTabs } from "../lab/index.ts";
import type { Session } from "../session.ts";
import { settingsTab } from "../settings/index.ts";
import { stepTabs } from "../steps/index.ts";
import { parts, shows } from "./parts.ts";

const views: readonly Tab[] = [...stepTabs, ...labTabs, settingsTab];

/** The five tabs, each with the ids of its views. Something new becomes a view here, and never a sixth tab. */
const viewsByTab: Readonly<Record<string, readonly string[]>> = {
  Steps: ["steps", "lesson"],
  Answers: [...answers.map(({ id }) => id), "storage"],
  Heuristic: ["heuristic"],
  "Your turn": ["practice", "check"],
  Settings: ["settings"],
};

export const tabNames: readonly string[] = views.map((view) => view.id);

/** All that the attribute `panels` may name. */
export const panelNames: readonly string[] = ["all", "none", ...parts, ...tabNames];

/** The views on offer. */
export function tabsOf(session: Session): Tab[] {
  return views.filter((view) => shows(session, view.id) && (view.suits?.(session) ?? true));
}

export interface TabGroup {
  label: string;
  views: readonly [Tab, ...Tab[]];
}

/** The tabs that have a view on offer. */
export function tabGroupsOf(session: Session): TabGroup[] {
  const offered = tabsOf(session);
  return Object.entries(viewsByTab).flatMap(([label, ids]) => {
    const [first, ...rest] = ids.flatMap((id) => offered.find((view) => view.id === id) ?? []);
    return first ? [{ label, views: [first, ...rest] as const }] : [];
  });
}

/** Where the chosen view no longer suits the search, another of its tab stands in. */
export function chosenView(session: Session): Tab | undefined {
  const offered = tabsOf(session);
  const { tab } = session.view;
  const siblings = Object.values(viewsByTab).find((ids) => ids.includes(tab ?? "")) ?? [];
  const standsIn = ({ id }: Tab): boolean => siblings.includes(id) && shows(session, tab ?? "");
  return offered.find(({ id }) => id === tab) ?? offered.find(standsIn) ?? offered[0];
}
