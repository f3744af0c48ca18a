// Makes dist/docs/ from docs/, and from every file of the project that a page links to.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { runnerImport } from "vite";
import { root, step } from "../lib/run.js";
import { filesIn, fingerprint, unlessCurrent } from "../lib/stamps.js";
import { codeBlock, escaped, framed } from "./html.js";
import { contentsOf, pageOf } from "./markdown.js";

export const manualFolder = "dist/docs";

/** @param {string} file */
const textOf = (file) => readFileSync(path.join(root, file), "utf8");
/** @param {string} file */
const isPicture = (file) => file.startsWith("docs/images/");
/** The build copies these to dist/. @param {string} file */
const isPageOfSite = (file) => /^web\/pages\/.*\.html$/.test(file);

/**
 * Where a file or folder of the project is, from the manual's folder.
 * @param {string} file
 */
function nameOf(file) {
  if (isPicture(file)) return path.posix.relative("docs", file);
  if (isPageOfSite(file)) return `../${path.basename(file)}`;
  if (file.endsWith(".md")) return `${path.basename(file, ".md").toLowerCase()}.html`;
  return `source-${file.replace(/\W+/g, "-")}.html`;
}

/**
 * Only dist/ is published, so the manual carries the code that it links to.
 * @param {string} source A file or a folder.
 * @returns {import("./html.js").Page}
 */
function listingOf(source) {
  const parts = filesIn(source).map((file) => {
    const heading = file === source ? "" : `<h2>${escaped(path.posix.relative(source, file))}</h2>\n`;
    return heading + codeBlock(textOf(file));
  });
  const title = escaped(source);
  return { title, body: `<h1><code>${title}</code></h1>\n${parts.join("")}`, sections: [] };
}

/** The terms that the playground explains, as Markdown. */
async function terms() {
  /** @type {{ module: typeof import("../../web/explain/glossary.ts") }} */
  const { module } = await runnerImport(path.join(root, "web/explain/glossary.ts"), {
    root,
    logLevel: "warn",
  });
  /** @param {string} text */
  const literal = (text) => text.replace(/[\\`*_[\]<>&~]/g, "\\$&");
  return Object.values(module.glossary)
    .map(({ name, meaning }) => `## ${literal(name)}\n\n${literal(meaning)}\n`)
    .join("\n");
}

/** @param {string} file */
async function markdownOf(file) {
  const text = textOf(file);
  return file === "docs/glossary.md" ? text.slice(0, text.indexOf("<!-- terms -->")) + (await terms()) : text;
}

/** The content of each file of the manual, by its name. */
async function manualFiles() {
  const sources = new Set(filesIn("docs").filter((file) => file.endsWith(".md")));
  /** @param {string} from */
  const addressesIn = (from) => (/** @type {string} */ target) => {
    if (/^(\w+:|#)/.test(target)) return target;
    const [relative, anchor] = target.split("#");
    const file = path.posix.join(path.posix.dirname(from), relative);
    if (!isPageOfSite(file) && filesIn(file).length > 0) sources.add(file);
    return anchor ? `${nameOf(file)}#${anchor}` : nameOf(file);
  };
  const contents = contentsOf(textOf("docs/index.md"), addressesIn("docs/index.md"));

  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  // The set grows as links are found, and the loop goes on to what was added.
  for (const source of sources) {
    const name = nameOf(source);
    if (isPicture(source)) {
      files.set(name, readFileSync(path.join(root, source)));
    } else {
      const isMarkdown = source.endsWith(".md");
      const page = isMarkdown ? pageOf(await markdownOf(source), addressesIn(source)) : listingOf(source);
      files.set(name, framed(name, page, contents));
    }
  }
  return files;
}

export async function buildManual() {
  const files = await manualFiles();
  const made = fingerprint([], ...[...files].map(([name, content]) => name + content.toString("base64")));
  const describe = () => fingerprint(filesIn(manualFolder), made);
  await unlessCurrent("build/manual.stamp", describe, () =>
    step("Writing the manual", async () => {
      rmSync(path.join(root, manualFolder), { recursive: true, force: true });
      for (const [name, content] of files) {
        const file = path.join(root, manualFolder, name);
        mkdirSync(path.dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }),
  );
}
