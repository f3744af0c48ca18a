// The scene key `practice`, which makes a scene an assignment.
import * as v from "valibot";
import { flag, keyed, oneOf, refusal, whole } from "./shapes.ts";
import { practiceLevels } from "./types.ts";

/** How many expansions a student's own problem may be asked to take. */
export const personalSteps = { least: 4, most: 30 } as const;

export const assignmentSchema = keyed({
  version: v.literal(1, (issue) => refusal(issue, "newer-assignment", {})),
  level: v.exactOptional(oneOf(practiceLevels)),
  fixedTies: v.exactOptional(flag),
  personal: v.exactOptional(
    keyed({ seed: whole(0, 2 ** 32 - 1), steps: whole(personalSteps.least, personalSteps.most) }),
  ),
});
