// What a link says about a session, beside its scene.
import type { LinkView } from "../../scene/link-view.ts";
import { algorithms } from "../../scene/types.ts";
import { firstView } from "../session/view.ts";
import type { Session } from "../session.ts";

/** The limits that the link which opened the full page put on it. A guest's are its host's affair. */
export function frameView({ view }: Session): LinkView {
  if (view.guest) return {};
  return {
    ...(view.panels && { panels: [...view.panels] }),
    ...(view.algorithms !== algorithms && { algorithms: [...view.algorithms] }),
    ...(view.locked && { locked: true }),
  };
}

/** What the sender sees. It states defaults too, because the reader may have chosen otherwise. */
export function mapView({ view, cursor, lanes, activeIndex }: Session, withStep: boolean): LinkView {
  return {
    ...(withStep && cursor.position > 0 && !view.concealed && { step: cursor.position }),
    ...(lanes.length > 1 && { search: activeIndex + 1 }),
    tab: view.tab,
    ...(view.picture === "tree" && { picture: view.picture }),
    ...(view.tab === "check" && !view.concealed && { work: view.work }),
    layers: Object.entries(view.layers).flatMap(([name, isOn]) => (isOn ? name : [])),
    coordinates: view.coordinates,
  };
}

/** An embed starts from the defaults for every reader, so its snippet can leave them out. */
export function withoutDefaults({ search, tab, layers, coordinates, ...rest }: LinkView): LinkView {
  return {
    ...rest,
    ...(search && search > 1 && { search }),
    ...(tab !== firstView.tab && { tab }),
    ...(layers?.length && { layers }),
    ...(coordinates !== firstView.coordinates && { coordinates }),
  };
}
