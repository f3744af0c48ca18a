// The manual as the build writes it to dist/docs/.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { pageOf } from "../../scripts/manual/markdown.js";
import { glossary } from "../../web/explain/glossary.ts";

const folder = "dist/docs";
const pages = readdirSync(folder).filter((name) => name.endsWith(".html"));
const htmlOf = (name) => readFileSync(path.join(folder, name), "utf8");
const valuesOf = (html, pattern) => [...html.matchAll(pattern)].map(([, value]) => value);

test("every link, anchor and picture is in dist/", () => {
  expect(pages).toEqual(
    expect.arrayContaining(["index.html", "glossary.html", "teachers.html", "students.html"]),
  );
  const dead = pages.flatMap((name) =>
    valuesOf(htmlOf(name), /<(?:a href|img src|link [^>]*href)="([^"]*)"/g)
      .filter((address) => {
        const [file, anchor] = address.split("#");
        const target = file || name;
        if (address.startsWith("https:") || address === "#top") return false;
        const isPublished =
          path.join(folder, target).startsWith("dist/") && existsSync(path.join(folder, target));
        return !isPublished || (anchor !== undefined && !htmlOf(target).includes(` id="${anchor}"`));
      })
      .map((address) => `${name}: ${address}`),
  );
  expect(dead).toEqual([]);
});

test("no page has a script, or loads anything from elsewhere", () => {
  expect(pages.filter((name) => /<script|<iframe|<(img|link)[^>]*"(\w+:|\/\/)/.test(htmlOf(name)))).toEqual(
    [],
  );
});

test("the navigation leads to every page of docs/", () => {
  const listed = valuesOf(htmlOf("index.html").split("<nav")[1], /href="([^"]*)"/g);
  const topics = readdirSync("docs").filter((name) => name.endsWith(".md") && name !== "index.md");
  expect(listed).toEqual(expect.arrayContaining(topics.map((name) => name.replace(".md", ".html"))));
});

test("the glossary is the playground's own", () => {
  const html = htmlOf("glossary.html").replaceAll("&#39;", "'").replaceAll("&quot;", '"');
  const shown = [...html.matchAll(/<h2 id=[^>]*>(.*)<\/h2>\n<p>(.*)<\/p>/g)].map((match) => match.slice(1));
  expect(shown).toEqual(Object.values(glossary).map(({ name, meaning }) => [name, meaning]));
});

test("a link to a folder of code shows each of its files", () => {
  const [address] = valuesOf(htmlOf("api.html"), /href="([^"]*)">tests\/package\/consumer</g);
  expect(valuesOf(htmlOf(address).split("<nav")[0], /<h2>(.*?)<\/h2>/g)).toEqual(
    readdirSync("tests/package/consumer"),
  );
});

test("code stays text, and equal headings get anchors of their own", () => {
  const { body, sections } = pageOf("## A* and `f(n)`\n\n```html\n<b>&\n```\n\n## A* and `f(n)`", String);
  expect(sections.map(({ href }) => href)).toEqual(["#a-and-fn", "#a-and-fn-1"]);
  expect(body).toContain("<code>&#60;b&#62;&#38;</code>");
});
