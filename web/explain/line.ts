// The means of writing pseudocode.
import type { EventKind } from "../engine/contract.ts";
import type { Line } from "./description.ts";

/** The events in which a neighbour takes the route on offer, and all those in which one is looked at. */
export const accepted: readonly EventKind[] = ["discover", "improve", "reopen"];
export const examined: readonly EventKind[] = [...accepted, "keep", "ignore", "cycle"];

export function line(text: string, on: Line["on"], tell: Line["tell"], acts = false): Line {
  return { text, depth: 0, on, tell, acts };
}

type Lines = Line | readonly Line[] | false | undefined;

/** Leaves out what is `false`, so that a line can depend on a setting. */
export function lines(...parts: Lines[]): Line[] {
  return parts.flatMap((part) => part || []);
}

export function block(head: Line, ...body: Lines[]): Line[] {
  return [head, ...lines(...body).map((inner) => ({ ...inner, depth: inner.depth + 1 }))];
}
