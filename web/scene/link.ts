// A link is the page's address with `#w1.PART.PART.CHECKSUM`. It uses only letters, digits, `-`, `_`
// and `.`, and ends in a letter or digit, so that chat and mail programs leave it whole.
import { Cancelled } from "../jobs/job.ts";
import { atOnce } from "../jobs/work.ts";
import { InputError, inputError } from "./input-error.ts";
import { limits } from "./limits.ts";
import { checksum, pack, unpack } from "./link-bytes.ts";
import { fromParts, type Linked, toParts } from "./link-parts.ts";
import type { LinkView } from "./link-view.ts";
import type { Scene } from "./types.ts";

const version = 1;

export function isAddress(text: string): boolean {
  return /^\s*<?(https?|file):\/\/\S/i.test(text.slice(0, 100));
}

/** Without what mail adds: line breaks inside, and the sentence's punctuation after. */
function fragmentOf(link: string): string {
  const start = link.indexOf("#");
  return start === -1
    ? ""
    : link
        .slice(start + 1)
        .replace(/\s/g, "")
        .replace(/[.,;:!?)>\]"']{1,4}$/, "");
}

/** Whether an address, or a fragment with its `#`, carries a scene, even a cut or damaged one. */
export function isLink(text: string): boolean {
  if (!isAddress(text) && !/^\s*[^\s#]*#[\w.-]+\s*$/.test(text.slice(0, 2000))) return false;
  const fragment = fragmentOf(text);
  // The second form is a link that is damaged at its very start.
  return (
    /^w(\d+(\.|$)|$)/.test(fragment) || (fragment.length > 30 && /\w\.[\da-f]{8}$/.test(fragment.slice(-10)))
  );
}

/** Any fragment that `base` has is replaced. */
export async function encodeLink(
  scene: Scene,
  base: string | URL,
  view?: LinkView,
  pace = atOnce,
): Promise<string> {
  if (typeof base !== "string" && !(base instanceof URL)) throw inputError("link-needs-address");
  const parts = [];
  for (const part of await pace.run(toParts(scene, view))) parts.push(await pack(part, pace));
  if (parts.includes(undefined)) throw inputError("too-large-for-link", { limit: limits.linkBytes });
  const body = [`w${version}`, ...parts].join(".");
  return `${String(base).split("#")[0]}#${body}.${checksum(body)}`;
}

export async function decodeLink(link: string | URL, pace = atOnce): Promise<Linked> {
  const fragment = fragmentOf(String(link));
  if (!isLink(`#${fragment.slice(0, 20).replace(/[^\w.-]/g, "_")}`) && !isLink(String(link))) {
    throw inputError("not-a-link");
  }
  const linkVersion = Number(/^w(\d+)\./.exec(fragment)?.[1]);
  if (linkVersion > version) {
    throw inputError("newer-link", { version: linkVersion, known: version });
  }
  if (fragment.length > 4 * limits.linkBytes) throw inputError("link-too-long", { limit: limits.linkBytes });
  if (!/\.[\da-f]{8}$/.test(fragment.slice(-9))) {
    throw inputError("link-cut-short");
  }
  const damaged = inputError("link-damaged");
  const body = fragment.slice(0, -9);
  const packed = body.split(".", 5).slice(1);
  if (linkVersion !== version || checksum(body) !== fragment.slice(-8) || packed.length > 3) throw damaged;
  try {
    const parts = [];
    for (const text of packed) {
      const part = await unpack(text, pace);
      if (!part) throw inputError("link-unpacks-too-large", { limit: limits.linkBytes });
      parts.push(part);
    }
    return await pace.run(fromParts(parts), "Reading");
  } catch (error) {
    throw error instanceof InputError || error instanceof Cancelled ? error : damaged;
  }
}
