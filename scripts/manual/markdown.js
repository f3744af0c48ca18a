// Turns Markdown into the body of a page.
import Slugger from "github-slugger";
import { Marked, Renderer } from "marked";
import { codeBlock, escaped } from "./html.js";

/** @typedef {import("./html.js").Link} Link */

/** A row of more letters than this is too wide for a phone, unless it has only two cells. */
const widestRow = 56;

/** @param {string} html */
const withoutTags = (html) => html.replace(/<[^>]*>/g, "");

/**
 * @param {string} markdown
 * @param {(target: string) => string} addressOf Where a link or a picture of the source is in the manual.
 * @returns {import("./html.js").Page}
 */
export function pageOf(markdown, addressOf) {
  // GitHub's rule for anchors, so that one link works in both places.
  const slugger = new Slugger();
  /** @type {Link[]} */
  const sections = [];
  let title = "";
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = addressOf(token.href);
    },
    renderer: {
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
        if (depth === 1) title = withoutTags(html);
        if (depth === 2) sections.push({ text: withoutTags(html), href: `#${id}` });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      code: ({ text }) => codeBlock(text),
      table(table) {
        const { header, rows } = table;
        const lengths = rows.map((row) => row.map(({ text }) => text).join("").length);
        const stacks = header.length > 2 && Math.max(...lengths) > widestRow;
        // On a phone such a table shows its cells one below another, each under its column's name.
        const labels = header.map(({ tokens }) => this.parser.parseInline(tokens, this.parser.textRenderer));
        let cells = 0;
        const html = Renderer.prototype.table
          .call(this, table)
          .replace(/<td/g, () => `<td data-column="${escaped(labels[cells++ % labels.length])}"`);
        return `<div class="table${stacks ? " stacks" : ""}" tabindex="0">${html}</div>\n`;
      },
    },
  });
  const body = marked.parse(markdown, { async: false });
  return { title, body, sections };
}

/**
 * The navigation is that of the manual's first page: a group for each heading, with the first link of each item.
 * @param {string} markdown
 * @param {(target: string) => string} addressOf
 * @returns {import("./html.js").Group[]}
 */
export function contentsOf(markdown, addressOf) {
  const marked = new Marked();
  /** @type {import("./html.js").Group[]} */
  const groups = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (token.type === "heading" && token.depth === 2)
      groups.push({ heading: escaped(token.text), links: [] });
    const first = token.type === "list_item" ? token.tokens?.[0] : undefined;
    const link = first?.type === "text" ? first.tokens?.[0] : undefined;
    if (link?.type === "link")
      groups.at(-1)?.links.push({ text: escaped(link.text), href: addressOf(link.href) });
  });
  return groups;
}
