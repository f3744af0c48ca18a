// What can be wrong with a file as a whole.
import { quote } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

export const fileErrors = {
  "file-too-large": ({ bytes, limit }: { bytes: number; limit: number }) =>
    `The file is ${Math.ceil(bytes / 2 ** 20)} MB. The limit is ${limit / 2 ** 20} MB.`,
  "not-utf8": () =>
    'This is not UTF-8 text. Save it again as UTF-8: in Excel choose "CSV UTF-8", and in Notepad set Encoding to UTF-8.',
  "blob-given": () => "Give the file's bytes, from its arrayBuffer(), and not the file itself.",
  "name-given": ({ name }: { name: string }) =>
    `${quote(name)} is a file's name. Give its text or its bytes.`,
  "empty-file": () => "The file is empty.",
  "web-page": () => "This is a web page or XML, not a map or a graph.",
  mermaid: () => "This is a Mermaid diagram. Write it as DOT or as an edge list.",
  "not-json": ({ reason }: { reason: string }, { line }) =>
    `${line ? "this" : "This"} is not valid JSON. ${reason.replace(/[\s\p{Cc}]+/gu, " ")}`,
  "scenarios-alone": () => "This is a Moving AI scenario file. Open its map first, then add this file.",
  "coordinates-alone": () => "This is a DIMACS .co file. Open its .gr file first, then add this one.",
  "heuristics-alone": (_: { otherFormat: string }) =>
    "This looks like a table of node and h. Open its graph first, then add this table of heuristics.",
  "companion-needs-graph": ({ companion, kind }: { companion: string; kind: string }) =>
    `Only a graph can take ${companion}, and this scene is a ${kind}.`,
  "node-not-numbered": ({ node }: { node: string }) =>
    `A DIMACS .co file places nodes numbered from 1, but this graph has the node ${quote(node)}.`,
} satisfies Catalogue;
