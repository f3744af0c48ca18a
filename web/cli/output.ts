// Writing to the terminal.
import { once } from "node:events";

/** Names come from strangers' files and links, and must not carry commands to the terminal. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** A line for a person, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

/** A line for a person, on standard error, where it stays out of a result that is piped. */
export function note(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** Every control character but a tab and a line's end. */
const controls = /[^\P{Cc}\n\t\r]|\r(?!\n)/gu;
const hexOf = (control: string): string => control.charCodeAt(0).toString(16).padStart(4, "0");

async function send(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** Data on standard output, which may reach a terminal through any pipe or file. Controls are spelt out, as U+001B. */
export async function writeText(text: string): Promise<void> {
  const spelt = text.replace(controls, (control) => `U+${hexOf(control).toUpperCase()}`);
  if (spelt !== text) note("Warning: Control characters are written as their numbers, such as U+001B.");
  await send(spelt);
}

/** JSON or a script, whose strings can escape a control and lose nothing. `JSON.stringify` leaves some as they are. */
export function writeCode(text: string): Promise<void> {
  return send(text.replace(controls, (control) => `\\u${hexOf(control)}`));
}

/** One line of JSON. Long lists go out in slices, since the whole may be longer than a string can be. */
export async function writeJson(value: object): Promise<void> {
  const slice = 10_000;
  let opening = "{";
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined) continue;
    await writeCode(`${opening}${JSON.stringify(key)}:`);
    opening = ",";
    if (!Array.isArray(member) || member.length <= slice) {
      await writeCode(JSON.stringify(member));
      continue;
    }
    for (let at = 0; at < member.length; at += slice) {
      await writeCode((at === 0 ? "[" : ",") + JSON.stringify(member.slice(at, at + slice)).slice(1, -1));
    }
    await writeCode("]");
  }
  await writeCode(opening === "{" ? "{}\n" : "}\n");
}

/** Shows how far a long job is, on a terminal only. The bar goes when `done` reaches `total`. */
export function progressBar(total: number): (done: number) => void {
  const cells = 30;
  let drawnAt = Number.NEGATIVE_INFINITY;
  return (done) => {
    if (!process.stderr.isTTY || (done < total && performance.now() - drawnAt < 100)) return;
    drawnAt = performance.now();
    const bar = "#".repeat(Math.floor((cells * done) / total)).padEnd(cells, "-");
    process.stderr.write(`\r\x1b[K${done < total ? `[${bar}] ${done}/${total}` : ""}`);
  };
}
