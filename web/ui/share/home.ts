// Where the playground and its script are, which every link and snippet begins with.
import { isLink } from "../../scene/link.ts";

const ownSource = document.currentScript?.getAttribute("src") ?? "";

/** `null` where the script is inline, or inside a host's own bundle. */
export const scriptAddress: string | null = /wayfront[^/]*\.js([?#]|$)/.test(ownSource)
  ? new URL(ownSource, document.baseURI).href
  : null;

/** An address that can hold a playground, without its fragment. */
export function pageAddress(address: string, base?: string): string | null {
  try {
    const url = new URL(address, base);
    url.hash = "";
    return /^(https?|file):$/.test(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

/** The playground that a part of it is inside. */
function playgroundOf(part: Element): Element {
  const root = part.getRootNode();
  return part.localName !== "wayfront-playground" && root instanceof ShadowRoot
    ? playgroundOf(root.host)
    : part;
}

/**
 * The full page that links should open: the attribute `home`, this very page, the page of a link in `src`,
 * or the one beside the script. Never a host's own address, which would ignore the fragment.
 */
export function homeOf(part: Element): string | null {
  const playground = playgroundOf(part);
  const home = playground.getAttribute("home");
  if (home !== null) return home ? pageAddress(home, document.baseURI) : null;
  if (playground.hasAttribute("page")) return pageAddress(location.href);
  const src = playground.getAttribute("src") ?? "";
  return (isLink(src) && pageAddress(src)) || (scriptAddress && pageAddress("index.html", scriptAddress));
}

/** The script of the playground at an address that a user typed. */
export function scriptBeside(home: string): string {
  const url = new URL(home);
  url.pathname = url.pathname.replace(/\/[^/.]+$/, "$&/");
  return new URL("wayfront.js", url).href;
}

/** Whether an address means nothing on another computer. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "file:" || /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}
