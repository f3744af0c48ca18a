// wayfront serve, which is also plain `wayfront`.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { type Command, exitCodes } from "./command.ts";
import { inputError } from "./errors.ts";
import { distFolder } from "./files.ts";
import { note, print } from "./output.ts";

const host = "127.0.0.1";
/** Browsers keep saved work by port, so it is the same one whenever that is free. */
const usualPort = 4137;
const sparePorts = 20;

export const localAddress = (port = usualPort): string => `http://${host}:${port}/`;

/** The port that it listens on, or `null` if that one is busy. */
async function listen(port: number): Promise<number | null> {
  // `dev` looks at the disk for each request, so a new build shows without a restart.
  const server = createServer(sirv(distFolder, { dev: true }));
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") return null;
    throw inputError("cannot-listen", { port, reason: code });
  }
}

export const serve: Command = {
  summary: "Serves the playground on this computer only. Plain `wayfront` does the same.",
  operands: [],
  groups: [
    {
      title: "Options",
      flags: {
        port: {
          value: "N",
          about: `The default is ${usualPort}. If it is busy, the next free one is taken.`,
        },
      },
    },
  ],
  examples: ["serve --port 8080"],

  async run(_operands, flags) {
    const wanted = flags.number("port") ?? usualPort;
    if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
      throw inputError("flag-out-of-range", { flag: "--port", least: 0, most: 65535, found: wanted });
    }
    const last = Math.min(wanted + sparePorts, 65535);
    for (let port = wanted; port <= last; port++) {
      const taken = await listen(port);
      if (taken === null) continue;
      if (port !== wanted) note(`Port ${wanted} is busy, so this is on port ${taken}.`);
      print(`Wayfront is at ${localAddress(taken)}\nPress Ctrl+C to stop.`);
      return exitCodes.answered;
    }
    throw inputError("ports-busy", { first: wanted, last });
  },
};
