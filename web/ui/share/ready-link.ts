// Links that are made before anyone asks for them, for the address bar and "Open in Wayfront".
import { Job } from "../../jobs/job.ts";
import { encodeLink } from "../../scene/link.ts";
import type { LinkView } from "../../scene/link-view.ts";
import type { Scene } from "../../scene/types.ts";
import { entriesOf } from "../session/history.ts";

/** Milliseconds without an edit, so that a drag makes one link. Browsers also ration changes of address. */
export const editPause = 150;
/** Packing a larger scene after every edit would be felt. */
const mostEntries = 1_100_000;
/** Firefox refuses addresses past 1 MB, and address bars grow slow well before. */
const longestAddress = 200_000;

/** `null` where the scene is too large. */
export async function readyLink(scene: Scene, home: string, view: LinkView): Promise<string | null> {
  if (entriesOf(scene) > mostEntries) return null;
  const link = await encodeLink(scene, home, view, new Job("Making the link")).catch(() => null);
  return link && link.length <= longestAddress ? link : null;
}
