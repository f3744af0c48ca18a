/** The build provides this (scripts/lib/plugins.js). */
declare module "virtual:core-wasm" {
  const base64: string;
  export default base64;
}
