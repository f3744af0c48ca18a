// What a subcommand is. To add one, write it in its own file and name it in commands.ts.

export interface Flag {
  /** What help calls its value, such as "FILE". A flag with none is a switch. */
  value?: string;
  about: string;
  /** Another name that it answers to. */
  alias?: string;
  repeats?: true;
}

/** Flags by name, under a heading for the help. */
export interface FlagGroup {
  title: string;
  flags: Record<string, Flag>;
}

/** What the user gave for each flag. `undefined` is a flag that was left out. */
export interface Flags {
  text(name: string): string | undefined;
  /** Each value of a flag that repeats. */
  texts(name: string): string[];
  number(name: string): number | undefined;
  /** The parts between commas. */
  list(name: string): string[] | undefined;
  /** A switch: `--name`, `--no-name`, or either of `true` and `false` as its value. */
  on(name: string): boolean | undefined;
}

export const exitCodes = { answered: 0, failedCheck: 1, badInput: 2, fault: 3 } as const;

export interface Command {
  summary: string;
  /** What help calls each argument. All are required. */
  operands: string[];
  /** What help calls any further arguments, which follow `--` and are passed on as they are. */
  rest?: string;
  groups: FlagGroup[];
  /** Command lines for the help, without the word "wayfront". */
  examples: string[];
  /** Resolves to one of `exitCodes`. Bad input throws `InputError`. */
  run(operands: string[], flags: Flags): Promise<number>;
}
