// Which parts of the playground are on show.
import type { Tab } from "../kit/panel.ts";
import { labTabs } from "../lab/index.ts";
import type { Session } from "../session.ts";
import { settingsTab } from "../settings/index.ts";
import { stepTabs } from "../steps/index.ts";
import { parts, shows } from "./parts.ts";

const tabs: readonly Tab[] = [...stepTabs, ...labTabs, settingsTab];

export const tabNames: readonly string[] = tabs.map((tab) => tab.id);

/** All that the attribute `panels` may name. */
export const panelNames: readonly string[] = ["all", "none", ...parts, ...tabNames];

export function tabsOf(session: Session): Tab[] {
  return tabs.filter((tab) => shows(session, tab.id) && (tab.suits?.(session) ?? true));
}
