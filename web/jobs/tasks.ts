// What a worker can be asked to do. The page runs the same code in slices where it has no worker.
import { type GeneratorKind, type GeneratorOptions, generate } from "../engine/generate.ts";
import { readScene, type Source } from "../engine/read.ts";
import { outputOf } from "../kinds/outputs.ts";
import { encodeLink } from "../scene/link.ts";
import type { LinkView } from "../scene/link-view.ts";
import { type Parcel, parcelOf, sceneIn } from "../scene/parcel.ts";
import type { ReadOptions } from "../scene/reading.ts";
import type { Scene } from "../scene/types.ts";
import type { Pace, Work } from "./work.ts";

/** A scene, with what `KindOutput.layout` made of it. */
export interface LaidOut {
  scene: Scene;
  layout?: unknown;
}

async function laidOut(scene: Scene, pace: Pace): Promise<LaidOut> {
  const { layout } = outputOf(scene);
  return layout ? { scene, layout: await pace.run(layout.make(scene), "Laying out") } : { scene };
}

/** Each takes and gives a record that can be cloned. Its `scene`, if it has one, travels as a parcel. */
export const tasks = {
  async read({ source, options }: { source: Source; options: ReadOptions }, pace: Pace) {
    const { scene, reading, view } = await readScene(source, options, pace);
    return { ...(await laidOut(scene, pace)), reading, view };
  },
  async generate({ kind, options }: { kind: GeneratorKind; options: GeneratorOptions }, pace: Pace) {
    return laidOut(await generate(kind, options), pace);
  },
  async link({ scene, home, view }: { scene: Scene; home: string; view?: LinkView }, pace: Pace) {
    return { link: await encodeLink(scene, home, view, pace) };
  },
};

export type TaskName = keyof typeof tasks;
export type InputOf<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask(name: TaskName, input: object, pace: Pace): Promise<object> {
  return tasks[name](input as never, pace);
}

export function* wrapped(record: object): Work<object> {
  return "scene" in record ? { ...record, scene: yield* parcelOf(record.scene as Scene) } : record;
}

export function* unwrapped(record: object): Work<object> {
  return "scene" in record ? { ...record, scene: yield* sceneIn(record.scene as Parcel) } : record;
}
