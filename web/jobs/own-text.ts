/** The build wraps the whole of wayfront.js in a function of this name. */
declare const wayfrontScript: () => void;

/** The text of wayfront.js. A page on disk, in a sandbox or on another origin could not fetch it. */
export function scriptText(): string {
  return `(${wayfrontScript})();`;
}
