// What the page and the element refuse.
import { listed, quote, suggestion, thousands } from "../scene/wording.ts";
import type { Catalogue, Cause } from "./fault.ts";

export const pageErrors = {
  "unknown-name": ({
    attribute,
    found,
    known,
  }: {
    attribute: string;
    found: string;
    known: readonly string[];
  }) =>
    `The attribute ${attribute} has the unknown name ${quote(found)}.` +
    (suggestion(found, known) || ` Use ${listed(known, "or")}.`),
  "bad-step": () => "seek needs a number of steps.",
  "unknown-message": ({ found, known }: { found: string; known: readonly string[] }) =>
    `Unknown command ${quote(found)}. Use ${listed(known, "or")}.`,
  "not-an-embed": () => "Only an embed gives out its scene.",

  "fetch-from-disk": ({ src }: { src: string }) =>
    `Could not load ${src}: a page opened from disk cannot fetch files. Write the scene inside the element, or use a link.`,
  "fetch-unanswered": ({ src }: { src: string }) =>
    `Could not load ${src}: the server did not answer, or does not let this page read it (CORS).`,
  "fetch-refused": ({ src, status }: { src: string; status: number }) =>
    `Could not load ${src}: the server answered ${status}.`,

  "no-scenario-fits": ({ name, map }: { name: string; map: string | undefined }) =>
    `${name} has no row that fits the open map. Open ${map ?? "its map"} first.`,
  "scenarios-of-another-map": ({ name, map }: { name: string; map: string }) =>
    `${name} is for ${map}, and its lengths are not those of the open map. Open ${map} first.`,
  "map-changed": ({ name }: { name: string }) =>
    `The map changed while ${name} was being read. Open it again.`,
  "second-map": ({ name }: { name: string }) =>
    `${name} was left out: it is another map, and one is open at a time.`,
  "saved-map-gone": ({ name }: { name: string }) => `“${name}” has been changed or deleted in another tab.`,
  "bad-collection": ({ name }: { name: string }) =>
    `${name} is damaged, or was downloaded from a newer Wayfront. No map was added.`,
  "bad-map-in-collection": ({ name, number, cause }: { name: string; number: number; cause: string }) =>
    `No map was added, because map ${number} of ${name} is damaged. ${cause}`,
  "collection-in-embed": ({ name }: { name: string }) =>
    `${name} holds saved maps, and an embed keeps none. Open it in the full page.`,
  "bad-picture": ({ name }: { name: string }) =>
    `${name} is damaged, or is not a picture that this browser can read.`,
  "picture-too-high": ({ rows, limit }: { rows: number; limit: number }) =>
    `That width gives ${rows} rows, and the most is ${limit}.`,

  "bad-field": (field: { label: string; found: string; min?: number; max?: number; isWhole: boolean }) => {
    const { label, found, min = 0, max, isWhole } = field;
    const range = max === undefined ? `of ${min} or more` : `from ${min} to ${thousands(max)}`;
    return `${quote(label)} takes a ${isWhole ? "whole " : ""}number ${range}${found && `, not ${found}`}. It stays as it was.`;
  },
  "unknown-direction": ({ found }: { found: string }) =>
    `${quote(found)} is not a direction. Use up, down, left and right, or N, S, W and E, and for a diagonal up-left or NW.`,
  "direction-twice": ({ found }: { found: string }) =>
    `${quote(found)} repeats a direction. Name each one once.`,

  "nothing-to-export": (_: { cause: Cause }, __, cause) => `There is no search to export. ${cause}`,
  "cannot-print": () => "This embedded page may not print. Open it in Wayfront, and print there.",
} satisfies Catalogue;
