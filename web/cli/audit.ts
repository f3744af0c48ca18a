// wayfront audit

import { audit as auditOf } from "../engine/audit.ts";
import type { Inconsistency, Overestimate } from "../engine/audit-report.ts";
import { createWorld } from "../engine/world.ts";
import {
  tellAdmissibility,
  tellCloseness,
  tellConsistency,
  tellFault,
  tellUnreachable,
} from "../explain/audit.ts";
import { formatNumber } from "../explain/format.ts";
import { nounOf } from "../kinds/index.ts";
import type { Scene } from "../scene/types.ts";
import { thousands } from "../scene/wording.ts";
import { type Command, exitCodes, type FlagGroup } from "./command.ts";
import { endFlags, optionsOf, settingFlags } from "./options.ts";
import { print, writeJson } from "./output.ts";
import { describeReading, openSource, readingFlags } from "./source.ts";

const faultsListed = 10;

function printFaults(scene: Scene, faults: readonly (Overestimate | Inconsistency)[], count: number): void {
  for (const fault of faults.slice(0, faultsListed)) print(`  ${tellFault(scene, fault)}`);
  if (count > faultsListed) print(`  and ${thousands(count - faultsListed)} more.`);
}

const ownFlags: FlagGroup = {
  title: "Options",
  flags: { json: { about: "Print the report as JSON." } },
};

export const audit: Command = {
  summary:
    "Checks a heuristic against the true costs, and exits with 1 unless it is admissible and consistent.",
  operands: ["FILE|LINK"],
  groups: [ownFlags, endFlags, settingFlags, readingFlags],
  examples: ['audit arena.map --to 40,30 --heuristic "dx + dy"', "audit exam.dot --to G --json"],

  async run([operand], flags) {
    const opened = await openSource(operand, flags);
    const { scene, reading } = opened;
    const report = auditOf(await createWorld(scene), optionsOf(flags, opened));
    if (flags.on("json")) {
      await writeJson({ ...report, reading });
    } else {
      const noun = nounOf(scene);
      print(describeReading(reading));
      print(`Heuristic: ${report.heuristic}${report.scale === 1 ? "" : ` × ${formatNumber(report.scale)}`}`);
      print(tellAdmissibility(report, noun));
      printFaults(scene, report.overestimates, report.overestimateCount);
      print(tellConsistency(report));
      printFaults(scene, report.inconsistencies, report.inconsistencyCount);
      if (report.closeness) print(tellCloseness(scene, report));
      if (report.unreachable > 0) print(tellUnreachable(report, noun));
    }
    return report.consistent ? exitCodes.answered : exitCodes.failedCheck;
  },
};
