// Ways on from a search that cannot succeed.
import type { Plan } from "../../../engine/contract.ts";
import { descriptions } from "../../../explain/algorithms/index.ts";
import { setStart } from "../../../scene/ends.ts";
import type { Settings, Tiles } from "../../../scene/types.ts";
import type { WayOut } from "../../../ui/frame/ways-out.ts";
import { withSettings } from "../../../ui/session/searches.ts";
import type { Session } from "../../../ui/session.ts";
import { swapped } from "../tiles.ts";

/** Any two tiles would do. The last two are Sam Loyd's 14 and 15. */
export function swapAdvice(session: Session): WayOut[] {
  const start = session.scene.start as Tiles;
  const [one, other] = [...start.keys()].filter((square) => start[square] > 0).slice(-2);
  const act = (): boolean => session.edit(setStart(session.scene, swapped(start, one, other)));
  return [{ label: `Swap ${start[one]} and ${start[other]}`, act }];
}

export function limitAdvice(session: Session, plan: Plan, index: number): WayOut[] {
  const { algorithm, estimate, weight } = plan;
  const { uses } = descriptions[algorithm];
  const plain = { heuristic: "conflicts", tree: undefined, bidirectional: undefined };
  const offers: [isOffered: boolean, label: string, patch: Settings][] = [
    [
      uses.includes("heuristic") && estimate !== "conflicts",
      "Use a better heuristic",
      { heuristic: "conflicts" },
    ],
    [algorithm !== "ida", "Use IDA*", { ...plain, algorithm: "ida" }],
    [
      estimate === "conflicts" && weight < 3,
      "Settle for a longer solution",
      { ...plain, algorithm: "astar", weight: 3 },
    ],
  ];
  return offers
    .filter(
      ([isOffered, , patch]) => isOffered && session.view.algorithms.includes(patch.algorithm ?? algorithm),
    )
    .map(([, label, patch]) => ({
      label,
      act: () => session.edit(withSettings(session.scene, index, patch)),
    }));
}
