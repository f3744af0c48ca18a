// Maps that the core made, as scenes.
import type { DraftHandle } from "#core";
import { kindOf } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import type { Core } from "./core.ts";
import { checked } from "./handles.ts";

/** Deletes the handle. Throws its error, if it has one. */
export function takeDraft(draft: DraftHandle, read: (draft: DraftHandle) => Scene): Scene {
  checked(draft);
  try {
    return read(draft);
  } finally {
    draft.delete();
  }
}

/** For a draft of the same kind as a scene. */
export function takeDraftLike(scene: Scene, draft: DraftHandle, core: Core): Scene {
  return takeDraft(draft, () => kindOf(scene).readDraft(draft, scene, core));
}
