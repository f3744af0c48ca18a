export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may ask where to save before it reads the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
