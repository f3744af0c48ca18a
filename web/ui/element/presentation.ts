// How the element's attributes and a link's choices set up a session.

import { inputError } from "../../scene/input-error.ts";
import { type LinkView, linkViewSchema } from "../../scene/link-view.ts";
import { checked } from "../../scene/shapes.ts";
import { defaults, withUsualId } from "../../scene/table.ts";
import { algorithms } from "../../scene/types.ts";
import { layerChoices } from "../frame/layers.ts";
import type { Prepared } from "../opening/open.ts";
import { settingsOf, withSettings } from "../session/searches.ts";
import type { Session } from "../session.ts";
import { panelNames, tabNames } from "./panels.ts";

const words = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
const present = (): boolean => true;
const numeric = (text: string): unknown =>
  text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);

const attributeReaders: Partial<Record<keyof LinkView, (text: string) => unknown>> = {
  panels: words,
  algorithms: words,
  layers: words,
  locked: present,
  autoplay: present,
  theme: String,
  coordinates: String,
  speed: numeric,
  step: numeric,
  search: numeric,
  tab: String,
  picture: String,
};

export const viewAttributes: readonly string[] = Object.keys(attributeReaders);

function checkNames(attribute: string, names: readonly string[] = [], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;

  throw inputError("unknown-name", { attribute, found: unknown, known });
}

/** The attributes mean the same as the keys of a link's view. Throws `InputError`. */
export function viewOfAttributes(element: Element): LinkView {
  const given = Object.entries(attributeReaders).flatMap(([name, read]) => {
    const text = element.getAttribute(name);
    return text === null ? [] : [[name, read(text)]];
  });
  const view = checked(linkViewSchema, Object.fromEntries(given), "element");
  checkNames("panels", view.panels, panelNames);
  checkNames("tab", view.tab === undefined ? [] : [view.tab], tabNames);
  checkNames(
    "layers",
    view.layers,
    layerChoices.map((layer) => layer.value),
  );
  return view;
}

/** A scene that names no algorithm runs the first on offer, where the usual A* is not. */
export function withOfferedAlgorithm(prepared: Prepared, element: Element): Prepared {
  const { scene, view } = prepared;
  const offered = words(element.getAttribute("algorithms") ?? view?.algorithms?.join() ?? "").map(
    withUsualId,
  );
  const algorithm = algorithms.find((name) => name === offered[0]);
  if (!algorithm || offered.includes(defaults.algorithm) || settingsOf(scene, 0).algorithm) return prepared;
  return { ...prepared, scene: withSettings(scene, 0, { algorithm }) };
}

/** Applies the choices that describe the frame. One that is absent goes back to its default. */
export function presentFrame(session: Session, view: LinkView, page: boolean): void {
  session.setView({
    guest: !page || view.embed === true,
    panels: view.panels ?? null,
    algorithms: view.algorithms ?? algorithms,
    locked: view.locked ?? false,
  });
}

/** Applies the choices that the user may change afterwards. One that is absent stays as it is. */
export function presentPreferences(session: Session, view: LinkView): void {
  const { theme, coordinates, layers, speed, search, tab, picture, work } = view;
  if (search) session.activate(search - 1);
  session.setView({
    ...(theme && { theme }),
    ...(tab && { tab, picture: "map" }),
    ...(picture && { picture }),
    ...(work && { work }),
    ...(coordinates && { coordinates }),
    ...(layers && { layers: Object.fromEntries(layers.map((name) => [name, true])) }),
  });
  if (speed) session.player.setSpeed(speed === "instant" ? Number.POSITIVE_INFINITY : speed);
}

/** Goes to the chosen step and plays, if asked. Those who want less motion get the end in place of autoplay. */
export async function presentPlayback(session: Session, { step, autoplay }: LinkView): Promise<void> {
  if (step !== undefined) await session.seek(step);
  if (!autoplay || session.view.concealed) return;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) await session.seek(Number.POSITIVE_INFINITY);
  else session.player.play();
}
