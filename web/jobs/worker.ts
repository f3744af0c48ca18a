// A worker runs the page's own script, as far as the end of this file. So the script's entry imports it first.
import { errorData, InputError } from "../scene/input-error.ts";
import { Job } from "./job.ts";
import { type Order, type Report, restIsForThePage } from "./protocol.ts";
import { runTask, unwrapped, wrapped } from "./tasks.ts";

const send = (report: Report): void => postMessage(report);

async function serve({ name, input }: Order): Promise<void> {
  const job: Job = new Job(name, () => send({ is: "progress", stage: job.stage, share: job.share }));
  try {
    const output = await runTask(name, await job.run(unwrapped(input)), job);
    send({ is: "done", output: await job.run(wrapped(output), "Building the map") });
  } catch (error) {
    if (error instanceof InputError) send({ is: "refused", error: errorData(error) });
    else {
      const { message, code }: Error & { code?: unknown } =
        error instanceof Error ? error : new Error(String(error));
      send({ is: "failed", message, code });
    }
  }
}

if ("WorkerGlobalScope" in globalThis) {
  addEventListener("message", ({ data }) => void serve(data));
  send({ is: "ready" });
  throw restIsForThePage;
}
