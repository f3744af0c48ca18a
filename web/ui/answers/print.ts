import { render } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Paper, paperStyles } from "../../export/paper.ts";
import { inputError } from "../../scene/input-error.ts";

/**
 * Prints from a frame of its own in `root`, so that a host page's styles and content stay out of it.
 * Throws `InputError` if the page may not print.
 */
export function printPaper(paper: Paper, root: ParentNode): void {
  root.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { title: "Page to print" });
  root.append(frame);
  const page = frame.contentDocument;
  const view = page?.defaultView;
  if (!page || !view) throw inputError("cannot-print");
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(paperStyles(paper));
  page.adoptedStyleSheets = [sheet];
  page.title = paper.title;
  render(unsafeHTML(paper.body), page.body);
  view.print();
}
