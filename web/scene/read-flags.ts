// Reading options as the command's flags. The page shows them too.
import type { ReadOptions } from "./reading.ts";

export function shellWord(text: string): string {
  return /^[\w.,:/=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function flagOf(option: string): string {
  return option.replace(/[A-Z]/g, "-$&").toLowerCase();
}

/** A list is joined by commas, and an object gives a flag for each `key=value`. */
export function flagWords({ name: _, ...options }: ReadOptions): string[] {
  return Object.entries(options).flatMap(([option, value]) => {
    const flag = flagOf(option);
    if (value === undefined) return [];
    if (typeof value === "boolean") return [value ? `--${flag}` : `--no-${flag}`];
    const isRecord = typeof value === "object" && !Array.isArray(value);
    const values = isRecord ? Object.entries(value).map((entry) => entry.join("=")) : [String(value)];
    return values.flatMap((text) => (text.startsWith("--") ? [`--${flag}=${text}`] : [`--${flag}`, text]));
  });
}

export function asFlags(options: ReadOptions): string {
  return flagWords(options).map(shellWord).join(" ");
}
