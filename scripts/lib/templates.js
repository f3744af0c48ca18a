// A script's minifier leaves the text of templates alone, so Lit's styles and markup are minified here.
import { transform } from "lightningcss";
import { Visitor } from "vite";

/** The oldest browsers that the manual names, as Lightning CSS writes versions. */
const targets = { safari: (16 << 16) | (4 << 8), chrome: 111 << 16, firefox: 115 << 16 };

/**
 * @param {string} styles
 * @param {string} filename
 * @returns {string} As it is written in a template.
 */
function minifiedStyles(styles, filename) {
  const { code } = transform({ filename, code: Buffer.from(styles), minify: true, targets });
  return code.toString().replace(/[\\`$]/g, "\\$&");
}

/**
 * Markup, and styles with values in them, lose only their indentation. So text whose spaces count goes in as a value.
 * @returns {import("vite").Plugin}
 */
export function minifyTemplates() {
  return {
    name: "minify-templates",
    transform: {
      filter: { id: /\/web\/.*\.ts$/, code: /\b(css|html)`/ },
      handler(code, id) {
        /** @type {{ start: number, end: number, text: string }[]} */
        const edits = [];
        new Visitor({
          TaggedTemplateExpression({ tag, quasi: { quasis } }) {
            if (tag.type !== "Identifier" || !["css", "html"].includes(tag.name)) return;
            const isWholeSheet = tag.name === "css" && quasis.length === 1;
            for (const { start, end, value } of quasis) {
              const text = isWholeSheet
                ? minifiedStyles(value.cooked ?? "", id)
                : value.raw.replace(/\n */g, " ");
              edits.push({ start, end, text });
            }
          },
        }).visit(this.parse(code));
        return edits
          .sort((a, b) => b.start - a.start)
          .reduce((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
      },
    },
  };
}
