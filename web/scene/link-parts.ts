// A scene as the parts of a version 1 link. This layout is frozen: links are kept for years.

import * as v from "valibot";
import type { Work } from "../jobs/work.ts";
import { kindNames, kindOf, kinds, withoutMap } from "../kinds/index.ts";
import type { Bytes } from "../kinds/kind.ts";
import { type LinkView, linkViewSchema } from "./link-view.ts";
import { checkingScene } from "./schema.ts";
import { checked } from "./shapes.ts";
import type { Scene } from "./types.ts";

export interface Linked {
  scene: Scene;
  view?: LinkView;
}

export function* toParts(scene: Scene, view: LinkView | undefined): Work<Bytes[]> {
  const kind = kindOf(scene);
  const { version: _, ...rest } = withoutMap(scene);
  const { json, parts } = yield* kind.pack(scene);
  const text = JSON.stringify({ ...rest, [kind.name]: json, view: checkView(view) });
  return [new TextEncoder().encode(text), ...parts];
}

/** Throws `InputError` for a scene that is not valid, and other errors for parts that hold no scene. */
export function* fromParts([json, ...parts]: readonly Bytes[]): Work<Linked> {
  const text = new TextDecoder("utf-8", { fatal: true }).decode(json);
  const { view, ...rest } = v.parse(v.looseObject({}), JSON.parse(text));
  const value: Record<string, unknown> = { version: 1, ...rest };
  for (const name of kindNames) {
    if (value[name] !== undefined) value[name] = yield* kinds[name].unpack(value[name], parts);
  }
  const scene = yield* checkingScene(value);
  return view === undefined ? { scene } : { scene, view: checkView(view) };
}

function checkView(view: unknown): LinkView | undefined {
  return view === undefined ? undefined : checked(linkViewSchema, view, "view");
}
