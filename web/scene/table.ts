// The declarations in core/table, which the build turns into names, types and rows.
import {
  type Algorithm,
  algorithmRows,
  type Compass,
  type Finds,
  type Group,
  optionRows,
  type Settings,
  type Strides,
  type Sweep,
  type WorldKind,
} from "../../build/wasm/generated/table/table.ts";

export * from "../../build/wasm/generated/table/table.ts";

export type SettingKey = keyof Settings;

/** docs/architecture.md says what the keys of these rows mean. */
export interface OptionRow {
  id: SettingKey;
  kind: "flag" | "number" | "whole" | "choice" | "algorithm" | "heuristic" | "order";
  default: string | number | boolean | null;
  defaultText?: string;
  least?: number;
  most?: number;
  values?: readonly {
    id: string | number;
    label?: string;
    hint?: string;
    worlds?: readonly WorldKind[];
    visit?: "all";
  }[];
  forAll?: boolean;
  isRule?: boolean;
  control?: {
    section: "search" | "movement" | "conventions";
    rank: number;
    label: string;
    hint?: string;
    least?: number;
    when?: Settings;
    worlds?: readonly WorldKind[];
  };
}

export interface AlgorithmRow {
  id: Algorithm;
  otherId?: string;
  name: string;
  shortName: string;
  summary: string;
  group: Group;
  finds: Finds;
  uses: readonly SettingKey[];
  worlds: readonly WorldKind[];
  strides?: Strides;
  sweeps?: Exclude<Sweep, "none">;
  runsWithoutGoal?: boolean;
  canBePractised?: boolean;
  canBeTested?: boolean;
  isTreeSearch?: boolean;
}

export const optionTable: readonly OptionRow[] = optionRows;

export const algorithmTable = Object.fromEntries<AlgorithmRow>(
  algorithmRows.map((row) => [row.id, row]),
) as Readonly<Record<Algorithm, AlgorithmRow>>;

/** Turns another name for an algorithm, such as `ucs`, into its id, and leaves all else as it is. */
export function withUsualId<Name>(name: Name): Name | Algorithm {
  return algorithmRows.find((row) => "otherId" in row && row.otherId === name)?.id ?? name;
}

type Defaults = { readonly [Row in (typeof optionRows)[number] as Row["id"]]: Row["default"] };

/** `null` where an option is off unless it is set. On a grid, `neighbours` is `directions` instead. */
export const defaults = Object.fromEntries(optionRows.map((row) => [row.id, row.default])) as Defaults;

/** Every setting with a value, or `null` where it is off. */
export type FullSettings = {
  [Key in SettingKey]-?: NonNullable<Settings[Key]> | Extract<Defaults[Key], null>;
};

/** How one may move, which holds for all the searches of a comparison. */
export const ruleKeys: readonly SettingKey[] = optionTable.filter((row) => row.isRule).map((row) => row.id);

export type Direction = Compass;

/** Whether only a search that visits every goal has this heuristic. */
export function isForTours(name: unknown): boolean {
  return optionTable.some(({ values }) => values?.some(({ id, visit }) => visit && id === name));
}

/** A choice or a control that names no kinds of world suits them all. */
export function suitsWorld(kind: WorldKind, row?: { worlds?: readonly WorldKind[] }): boolean {
  return row?.worlds?.includes(kind) ?? true;
}

/** An order of neighbours without the diagonals, where there are only 4 moves. A graph's order stays as it is. */
export function triedOrder(order: readonly Direction[], moves?: number): Direction[];
export function triedOrder(order: FullSettings["neighbours"], moves?: number): FullSettings["neighbours"];
export function triedOrder(order: FullSettings["neighbours"], moves?: number): FullSettings["neighbours"] {
  return typeof order === "string" ? order : order.filter((way) => moves === 8 || way.length === 1);
}

export function isUsedBy(algorithm: Algorithm, option: OptionRow): boolean {
  return option.forAll === true || algorithmTable[algorithm].uses.includes(option.id);
}

/** The values that an option names, in the order in which the core numbers them. */
export function valuesOf({ kind, values = [] }: OptionRow): readonly (string | number)[] {
  return (kind === "algorithm" ? algorithmRows : values).map((value) => value.id);
}

/** Each value's number in the core. */
export function numbersOf<Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name, number>;
}
