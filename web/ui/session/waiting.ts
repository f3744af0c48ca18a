// A search whose formula or landmarks take long to prepare waits for them, however it came to be on show.
import type { World } from "../../engine/contract.ts";
import type { Job } from "../../jobs/job.ts";
import type { Options } from "../../scene/types.ts";
import type { Lane } from "./lane.ts";

/** Milliseconds for which a check may hold up the page. */
const patience = 20;

/** Whether a plan can now be made with no long wait. Throws for some bad options, as `plan` would. */
export function isReady(world: World, options: Options): boolean {
  let deadline: number | undefined;
  for (const _ of world.preparing(options)) {
    deadline ??= performance.now() + patience;
    if (performance.now() > deadline) return false;
  }
  return true;
}

export async function prepareLanes(job: Job, world: World, lanes: readonly Lane[]): Promise<void> {
  for (const lane of lanes) if (lane.isWaiting) await job.run(world.preparing(lane.options));
  job.signal.throwIfAborted();
}
