// The lesson and the manual, which are published beside the script.
import { html, type TemplateResult } from "lit";
import { menuLink } from "../kit/menu.ts";
import type { Session } from "../session.ts";
import { scriptAddress } from "../share/home.ts";

const pages = [
  { path: "course.html", label: "The lesson", hint: "Start here: from BFS to A*, one idea at a time" },
  { path: "docs/glossary.html", label: "Glossary", hint: "Frontier, heuristic, g, h and f" },
  { path: "docs/students.html", label: "For students" },
  { path: "docs/teachers.html", label: "For teachers" },
  { path: "docs/index.html", label: "Manual" },
];

interface LearningLink {
  href: string;
  label: string;
  hint?: string;
}

/** The lesson is first. An offline page has none beside it, and an embed's host may have copied the script alone. */
export function learningLinks({ view }: Session): LearningLink[] {
  const script = scriptAddress;
  if (view.guest || !script) return [];
  return pages.map(({ path, ...words }) => ({ ...words, href: new URL(path, script).href }));
}

export function learningItems(session: Session): TemplateResult {
  return html`${learningLinks(session).map(menuLink)}`;
}
