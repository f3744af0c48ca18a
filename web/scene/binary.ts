// Files that are not text, told by their first bytes.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures are bytes.

const signatures = {
  workbook: /^PK\x03\x04.*(xl\/|spreadsheet|\.iwa)|^\xd0\xcf\x11\xe0/s,
  document: /^PK\x03\x04.*(word\/|ppt\/|opendocument)|^\{\\rtf/s,
  archive: /^(PK\x03\x04|\x1f\x8b|BZh\d1AY|7z\xbc\xaf|\xfd7zXZ|Rar!\x1a)/,
  pdf: /^%PDF-\d/,
  picture: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftypavif)/s,
  "other-picture": /^(II\*\0|MM\0\*|.{4}ftyp(hei|mif1))/s,
  pbf: /^.{6}OSMHeader/s,
  numpy: /^\x93NUMPY/,
};

export type BinaryKind = keyof typeof signatures;

export function binaryKind(bytes: Uint8Array): BinaryKind | undefined {
  const top = String.fromCharCode(...bytes.subarray(0, 8000));
  return (Object.keys(signatures) as BinaryKind[]).find((kind) => signatures[kind].test(top));
}
