/** The build provides this (scripts/lib/plugins.js). */
declare module "virtual:core-wasm" {
  export const base64: string;
  export const isGzipped: boolean;
}

declare module "virtual:grid-wasm" {
  export const base64: string;
}
