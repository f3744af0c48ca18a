// What can be wrong with GraphML, GML, Pajek, streets, Tiled maps and robots' maps.
import type { BinaryKind } from "../scene/binary.ts";
import { quote, sampled, suggestion, thousands } from "../scene/wording.ts";
import type { Catalogue } from "./fault.ts";

const binaryAdvice: Record<BinaryKind, string> = {
  workbook: 'a workbook. Save its sheet as "CSV UTF-8", or copy the cells and paste them into the page.',
  document: "a document. Copy the map's text from it, and paste that into the page or a text file.",
  archive: "a packed archive, such as .zip or .gz. Unpack it, and open the file inside.",
  pdf: "a PDF. Copy the map's text from it and paste that into the page, or take a screenshot of a maze and open that.",
  picture: "a picture. Open it in the playground, which turns it into a grid that you can export.",
  "other-picture": "a TIFF or HEIC picture. Save it as a PNG, and open that in the playground.",
  pbf: "OpenStreetMap's packed PBF. Use Export on openstreetmap.org, which gives an .osm file.",
  numpy: "a NumPy array. Save it as text with numpy.savetxt.",
};

export const standardErrors = {
  "not-text": ({ kind }: { kind: BinaryKind }) => `This is ${binaryAdvice[kind]}`,
  "not-xml": ({ reason }: { reason: string }) =>
    `this is not valid XML: ${reason.replace(/[\p{Cc}\p{Cf}]/gu, " ")}`,
  "xml-other-root": ({ root, found }: { root: string; found: string }) =>
    `this XML begins with the element ${quote(found)}, and not with ${quote(root)}.`,
  "attribute-missing": ({ name, attribute }: { name: string; attribute: string }) =>
    `this ${name} has no ${attribute}.`,
  "too-many-defaults": ({ limit }: { limit: number }) => `at most ${limit} keys may have a default.`,
  "graphml-cannot-hold-name": ({ node }: { node: string }) =>
    `GraphML cannot hold the name ${quote(node)}. Rename the node, or export a scene.`,
  "picture-too-large": ({ limit }: { limit: number }) =>
    `A picture may be ${thousands(limit)} pixels wide and high at most. Make it smaller first.`,
  "no-node-declared": () => "The file declares no node.",
  "end-not-declared": ({ node }: { node: string }) => `the file does not declare the node ${quote(node)}.`,
  "gml-expected": ({ what, found }: { what: string; found: string }) =>
    `expected a ${what}, but found ${quote(found)}.`,
  "pajek-expected": ({ form, found }: { form: string; found: string }) =>
    `expected a line such as ${quote(form)}, but found ${quote(found)}.`,
  "pajek-matrix": ({ entries, size }: { entries: number; size: number }) =>
    `this matrix has ${entries} numbers, but the vertices call for ${size}.`,

  "no-streets": () =>
    "The file has no street or line. On openstreetmap.org, show a part of a town and choose Export.",
  "not-on-globe": () =>
    "a position here is not a longitude and a latitude. Export the file in WGS 84 (EPSG:4326).",
  "osm-remark": ({ remark }: { remark: string }) =>
    `the export was cut short, with the remark ${quote(remark)}. Export a smaller area.`,
  "not-that-format": ({ name }: { name: string }) => `This is not ${name}.`,

  "tiled-orientation": ({ orientation }: { orientation: string }) =>
    `this Tiled map is ${quote(orientation)}. Only orthogonal maps, whose cells are squares in rows, can be read.`,
  "tiled-tileset": () => "This is a Tiled tileset. Open the map that uses it: a .tmx or .tmj file.",
  "tiled-size": () => "a map, a layer or a chunk needs a whole width and height above 0.",
  "tiled-too-large": ({ limit }: { limit: number }) =>
    `the layers may have ${thousands(limit)} cells in all.`,
  "tiled-data": ({ layer, count }: { layer: string; count: number }) =>
    `the layer ${quote(layer)} does not hold the ${thousands(count)} tiles that its size calls for.`,
  "tiled-compression": ({ compression }: { compression: string }) =>
    `layers packed with ${quote(compression)} cannot be read. In Tiled's Map Properties, set Tile Layer Format to CSV.`,
  "tiled-unknown-layer": ({ layer, known }: { layer: string; known: string[] }) =>
    `The map has no layer ${quote(layer)} with anything on it.${suggestion(layer, known) || (known.length > 0 ? ` It has ${sampled(known)}.` : "")}`,

  "pgm-header": () =>
    "A PGM file begins with P2 or P5, a width, a height and its value for white, from 1 to 65535.",
  "pgm-pixel": ({ x, y, white, isMissing }: { x: number; y: number; white: number; isMissing: boolean }) =>
    isMissing
      ? `The picture is cut off at pixel (${x}, ${y}).`
      : `Pixel (${x}, ${y}) is not a number from 0 to ${white}.`,
  "ros-alone": ({ image }: { image: string }) =>
    `This file describes the ROS map ${quote(image)}. Open the two files together.`,
  "ros-threshold": ({ key }: { key: string }) => `It needs a ${key} from 0 to 1.`,
  "ros-mode": () => "Its mode must be trinary, scale or raw.",
  "corner-rows": ({ width, height }: { width: number; height: number }) =>
    `this octile-corner map needs ${height} rows of heights and then ${height} of letters, each ${width} long.`,
} satisfies Catalogue;
