// wayfront link
import { createWorld } from "../engine/world.ts";
import { encodeLink } from "../scene/link.ts";
import type { LinkView } from "../scene/link-view.ts";
import { thousands } from "../scene/wording.ts";
import { type Command, exitCodes, type Flags } from "./command.ts";
import { inputError } from "./errors.ts";
import { endFlags, optionsOf, sceneWith, settingFlags } from "./options.ts";
import { note, print } from "./output.ts";
import { localAddress } from "./serve.ts";
import { describeReading, openSource, readingFlags } from "./source.ts";

/** Chat and mail cut links at about this length. */
const safeLength = 2000;

export const link: Command = {
  summary: "Prints a link that holds the whole scene.",
  operands: ["FILE|LINK"],
  groups: [
    {
      title: "Options",
      flags: {
        base: { value: "URL", about: `Where the playground is. The default is ${localAddress()}.` },
        title: { value: "TEXT", about: "The scene's title." },
        caption: { value: "TEXT", about: "The scene's caption." },
        step: { value: "N", about: "Open after this many expansions." },
        embed: { about: "Open as an embed, for an iframe." },
        panels: { value: "A,B", about: "The panels to show." },
        algorithms: { value: "A,B", about: "The algorithms on offer." },
        locked: { about: "Forbid editing." },
        autoplay: { about: "Play at once." },
        theme: { value: "NAME", about: "auto, light or dark." },
      },
    },
    endFlags,
    settingFlags,
    readingFlags,
  ],
  examples: [
    "link maze.txt --base https://example.edu/wayfront/",
    "link maze.txt --base https://example.edu/wayfront/ --algorithm greedy --embed --locked",
  ],

  async run([operand], flags) {
    const opened = await openSource(operand, flags);
    note(describeReading(opened.reading));
    const { title, caption } = opened.scene;
    const titled = { title: flags.text("title") ?? title, caption: flags.text("caption") ?? caption };
    const scene = sceneWith({ ...opened.scene, ...titled }, optionsOf(flags, opened));

    // A search that cannot run should fail the course's build, not the student's page.
    const world = await createWorld(scene);
    if (scene.start !== undefined && (scene.goal ?? scene.goals) !== undefined) world.plan();

    const base = baseOf(flags);
    const address = await encodeLink(scene, base ?? localAddress(), viewOf(flags, opened.view));
    if (base === undefined) note("With no --base, this link opens only where `wayfront` is running.");
    if (address.length > safeLength) {
      note(`Warning: the link has ${thousands(address.length)} characters, and chat or mail may cut it.`);
    }
    print(address);
    return exitCodes.answered;
  },
};

export function baseOf(flags: Flags): string | undefined {
  const base = flags.text("base");
  if (base !== undefined && /[\s\p{Cc}]/u.test(base)) throw inputError("bad-base", { found: base });
  return base;
}

/** encodeLink checks these values. */
function viewOf(flags: Flags, inherited: LinkView | undefined): LinkView | undefined {
  const given = Object.entries({
    step: flags.number("step"),
    embed: flags.on("embed"),
    panels: flags.list("panels"),
    algorithms: flags.list("algorithms"),
    locked: flags.on("locked"),
    autoplay: flags.on("autoplay"),
    theme: flags.text("theme"),
  }).filter(([, value]) => value !== undefined);
  return given.length > 0 ? { ...inherited, ...Object.fromEntries(given) } : inherited;
}
