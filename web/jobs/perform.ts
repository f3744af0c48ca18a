// Runs a task in a worker, or in slices where the task is small or the host forbids workers.
import { errorFrom } from "../scene/input-error.ts";
import type { Job } from "./job.ts";
import { scriptText } from "./own-text.ts";
import { type Order, type Report, restIsForThePage } from "./protocol.ts";
import { type InputOf, type OutputOf, runTask, type TaskName, unwrapped, wrapped } from "./tasks.ts";

/** Once refused, it does not ask again: each refusal is a report to the host's policy. */
let isForbidden = false;

/** A policy's refusal comes as an exception in some browsers, and as an event in others. */
async function startWorker(): Promise<Worker | null> {
  let address = "";
  try {
    const text = `try { ${scriptText()} } catch (end) { if (end !== "${restIsForThePage}") throw end; }`;
    address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    const worker = new Worker(address);
    return await new Promise((started, refused) => {
      worker.onmessage = () => started(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        refused(event);
      };
    });
  } catch {
    isForbidden = true;
    return null;
  } finally {
    URL.revokeObjectURL(address);
  }
}

function outputFrom(worker: Worker, order: Order, job: Job): Promise<object> {
  return new Promise((resolve, reject) => {
    job.signal.throwIfAborted();
    job.signal.addEventListener("abort", () => reject(job.signal.reason));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessageerror = () => reject(new RangeError("Out of memory for the result."));
    worker.onmessage = ({ data: report }: MessageEvent<Report>) => {
      if (report.is === "progress") job.report(report.share, report.stage);
      else if (report.is === "done") resolve(report.output);
      else if (report.is === "refused") reject(errorFrom(report.error));
      else if (report.is === "failed")
        reject(Object.assign(new Error(report.message), { code: report.code }));
    };
    worker.postMessage(order);
  });
}

/** `isLarge` says whether the task is worth the start of a worker. */
export async function perform<Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
  job: Job,
  isLarge: boolean,
): Promise<OutputOf<Name>> {
  const worker = isLarge && !isForbidden && (await startWorker());
  if (!worker) return (await runTask(name, input, job)) as OutputOf<Name>;
  let output: object;
  try {
    output = await outputFrom(worker, { name, input: await job.run(wrapped(input)) }, job);
  } finally {
    worker.terminate();
  }
  return (await job.run(unwrapped(output))) as OutputOf<Name>;
}
