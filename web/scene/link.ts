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

/** All after the `#`. A browser escapes some of what mail adds, and some mail escapes more. */
function fragmentOf(link: string): string {
  const start = link.indexOf("#");
  if (start === -1) return "";
  return link
    .slice(start + 1)
    .replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

const beginning = /^\s*w(\d+(?![\w-])|\.*(?![\w.-]))/;
const ending = /\w\.[\da-f]{8}(?![\w-])/;

function looksLikeLink(fragment: string): boolean {
  // The second form is a link that is damaged at its very start.
  return beginning.test(fragment) || (fragment.length > 30 && ending.test(fragment));
}

/** Whether an address, or a fragment with its `#`, carries a scene: even a cut or damaged one, whatever follows it. */
export function isLink(text: string): boolean {
  // A map's file may have a `#` too, but it is JSON or has more than one word.
  const isBare = /^\s*[^\s#{]*#(\S+\s*$|w\d+\.[\w-]{20})/.test(text.slice(0, 2000));
  return (isBare || isAddress(text)) && looksLikeLink(fragmentOf(text));
}

/** The parts before the checksum that fits them, so that it does not matter what follows that. */
function packedParts(fragment: string): string[] {
  const pieces = fragment.split(".", 5);
  const end = pieces.findIndex(
    (piece, index) =>
      index > 1 && /^[\da-f]{8}/.test(piece) && piece.startsWith(checksum(pieces.slice(0, index).join("."))),
  );
  if (end === -1) throw inputError(ending.test(fragment) ? "link-damaged" : "link-cut-short");
  return pieces.slice(1, end);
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
  const given = fragmentOf(String(link));
  // Mail breaks long lines.
  const fragment = given.replace(/\s/g, "");
  if (!looksLikeLink(given)) throw inputError("not-a-link");
  const linkVersion = Number(/^w(\d+)\./.exec(fragment)?.[1]);
  if (linkVersion > version) {
    throw inputError("newer-link", { version: linkVersion, known: version });
  }
  if (fragment.length > 4 * limits.linkBytes) throw inputError("link-too-long", { limit: limits.linkBytes });
  const packed = packedParts(fragment);
  const damaged = inputError("link-damaged");
  if (linkVersion !== version) throw damaged;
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
