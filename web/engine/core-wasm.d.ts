/** The build provides this (scripts/lib/plugins.js). */
declare module "virtual:core-wasm" {
  export const base64: string;
}

declare module "virtual:core-wasm-xz" {
  export const base64: string;
}

declare module "virtual:grid-wasm" {
  export const base64: string;
}
