// The frame round each page of the manual.
import path from "node:path";

/** @typedef {{ text: string, href: string }} Link `text` is HTML, and `href` starts from the manual's folder. */
/** @typedef {{ heading: string, links: Link[] }} Group */
/** @typedef {{ title: string, body: string, sections: Link[] }} Page `title` and `body` are HTML. */

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/**
 * Wide content scrolls, so the keyboard must be able to reach it.
 * @param {string} text
 */
export function codeBlock(text) {
  return `<pre tabindex="0"><code>${escaped(text)}</code></pre>\n`;
}

/**
 * @param {string} name The page's file in the manual's folder.
 * @param {Page} page
 * @param {Group[]} contents
 */
export function framed(name, { title, body, sections }, contents) {
  const sectionList = sections.map(({ text, href }) => `<li><a href="${href}">${text}</a></li>`).join("");
  /** @param {Link} link */
  const item = ({ text, href }) =>
    href === name
      ? `<li><a href="#top" aria-current="page">${text}</a><ul>${sectionList}</ul></li>`
      : `<li><a href="${href}">${text}</a></li>`;
  const groups = contents.map(
    ({ heading, links }) => `<h2>${heading}</h2><ul>${links.map(item).join("")}</ul>`,
  );
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Wayfront</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../manual.css">
</head>
<body class="page-${path.basename(name, ".html")}">
<header>
<a class="home" href="index.html">Wayfront <span>manual</span></a>
<a class="to-contents" href="#contents">Contents</a>
<a class="to-lesson" href="../course.html">Lesson</a>
<a class="to-playground" href="../index.html">Playground</a>
</header>
<main>
${body}</main>
<nav id="contents" aria-label="Contents">
${groups.join("\n")}
</nav>
</body>
</html>
`;
}
