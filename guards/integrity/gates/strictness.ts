/** Compares settings by how strict they are, following a table that says what kind each one is. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { listSome, quote } from "../../shared/text.ts";
import { pairOf } from "./commands.ts";
import type { Loosening, SettingsChange } from "./loosening.ts";
import { selects } from "./selection.ts";

/**
 * - `strict` and `lenient`: a switch that makes a check harder or easier when true.
 * - `level`: a rule's severity, such as `error`, `warn` or `off`.
 * - `enables` and `disables`: a list of rules or checks.
 * - `minimum` and `maximum`: a number that is easier to meet when it falls, or rises.
 * - `excludes`: a list of files that are not checked.
 */
export type SettingKind =
  | "strict"
  | "lenient"
  | "level"
  | "enables"
  | "disables"
  | "minimum"
  | "maximum"
  | "excludes";

/** Each pattern is matched against `key=value`, and the first that matches decides. */
export type StrictnessTable = [SettingKind, RegExp][];

/** A setting that is left out has a default that we do not know, and so ranks between on and off. */
const [OFF, UNSET, ON] = [0, 1, 2];

const LEVELS: [RegExp, number][] = [
  [/^(?:error|deny|forbid|fatal|2|true)$/i, ON],
  [/^(?:warn|warning|1)$/i, UNSET],
  [/^(?:off|allow|none|ignore|silent|suppress|suggestion|hint|info|information|0|false)$/i, OFF],
];

/** Ends of keys that do not say which rule or tool is meant. */
const GENERIC_NAME = /^(?:level|enabled?|active|severity|skip|check|disable-all|default|recommended|all)$/i;
/** Source that nobody expects to be checked or covered. */
const INCIDENTAL_SOURCE =
  /\.(?:d|config|stories|gen|generated)\.\w+$|(?:^|\/)(?:docs?|examples?|scripts|migrations|\.\w+)\/|(?:^|\/)setup\.py$/;
const FILES_NAMED = 3;

interface Ranked extends Setting {
  kind: SettingKind;
  /** The same for one rule, switch or list item in both versions. */
  id: string;
  /** What a person would call it. */
  name: string;
  rank: number;
}

export async function loosenedSettings(change: SettingsChange, table: StrictnessTable): Promise<Loosening[]> {
  const [before, after] = [rankAll(change.before, table), rankAll(change.after, table)];
  const rankIn = (side: Map<string, Ranked>, { id, kind }: Ranked) =>
    side.get(id)?.rank ?? (kind === "minimum" || kind === "maximum" ? NaN : UNSET);
  const all = [...new Map([...before, ...after]).values()];
  // Setting a tool up, or moving to another set of rules, turns some things on and others off.
  const isRework = change.isNew ||
    all.some((each) => rankIn(after, each) > rankIn(before, each) && after.has(each.id));

  const found: Loosening[] = [];
  for (const setting of all.filter((each) => rankIn(after, each) < rankIn(before, each))) {
    const [old, now] = [before.get(setting.id), after.get(setting.id)];
    const message = setting.kind === "excludes"
      ? await describeExclusion(setting, before, change)
      : describe(old, now);
    if (!message) continue;
    const isPlain = old && now || !isRework && (now || setting.kind !== "level");
    found.push({
      grade: isPlain ? "ask" : "note",
      message,
      subject: setting.name,
      line: now?.line,
      movedTo: now ? undefined : setting.name,
      movedFrom: old ? undefined : setting.name,
    });
  }
  return found;
}

/** Where a rule is set more than once, as for different folders, the most lenient counts. */
function rankAll(settings: Setting[], table: StrictnessTable): Map<string, Ranked> {
  const ranked = new Map<string, Ranked>();
  settings.forEach((setting, at) => {
    const pair = pairOf(setting);
    const kind = table.find(([, pattern]) => pattern.test(pair))?.[0];
    // In `["error", 0]`, the 0 is an option of the rule.
    const isOption = kind === "level" && settings[at - 1]?.key === setting.key && /^\d/.test(setting.value);
    for (const each of kind && !isOption ? rank(setting, kind) : []) {
      if (each.rank <= (ranked.get(each.id)?.rank ?? Infinity)) ranked.set(each.id, each);
    }
  });
  return ranked;
}

function rank(setting: Setting, kind: SettingKind): Ranked[] {
  const names = setting.key.split(".").filter((name) => !/^\d+$/.test(name));
  const name = names.slice(GENERIC_NAME.test(names.at(-1)!) ? -2 : -1).join(".");
  if (kind === "enables" || kind === "disables" || kind === "excludes") {
    const items = setting.value.split(kind === "excludes" ? /,(?![^{]*\})\s*/ : /[,;]\s*/).map((item) =>
      item.trim().replace(/^!/, "")
    );
    // Lists are often renamed or moved to another section, so an item is known by its tool alone.
    const tool = names[names[0] === "tool" ? 1 : 0];
    return items.filter((item) => item && !item.startsWith("$(")).map((item) => (
      {
        ...setting,
        key: name,
        kind,
        id: `${tool} ${kind} ${item}`,
        name: item,
        rank: kind === "enables" ? ON : OFF,
      }
    ));
  }
  const value = rankOf(setting.value, kind);
  return Number.isNaN(value) ? [] : [{ ...setting, kind, id: name, name, rank: value }];
}

function rankOf(value: string, kind: SettingKind): number {
  const number = value === "max" ? Infinity : parseFloat(value);
  if (kind === "minimum") return number;
  if (kind === "maximum") return number < 0 ? -Infinity : -number;
  if (kind === "lenient") return /^(?:false|no|off|0)$/i.test(value) ? UNSET : OFF;
  if (kind === "strict" && /^(?:enable|strict|yes|on)$/i.test(value)) return ON;
  if (kind === "strict" && /^(?:disable|no)$/i.test(value)) return OFF;
  if (kind === "strict" && /^(?:basic|standard|annotations)$/i.test(value)) return UNSET;
  return LEVELS.find(([pattern]) => pattern.test(value))?.[1] ?? NaN;
}

function describe(old: Ranked | undefined, now: Ranked | undefined): string {
  const { kind, key, name, value } = (now ?? old)!;
  const shown = `\`${quote(name)}\``;
  if (kind === "enables") return `${shown} is taken out of \`${quote(key)}\`, so it is no longer checked`;
  if (kind === "disables") return `${shown} is added to \`${quote(key)}\`, so it is no longer reported`;
  if (!now) return `${shown} was \`${quote(value)}\`, and is no longer set`;
  return old
    ? `${shown} is loosened from \`${quote(old.value)}\` to \`${quote(value)}\``
    : `${shown} is newly set to \`${quote(value)}\`, which lets more through`;
}

/** Nothing for a pattern that matches no committed source, such as one for build output. */
async function describeExclusion(
  { key, name }: Ranked,
  before: Map<string, Ranked>,
  { committed }: SettingsChange,
): Promise<string | undefined> {
  const old = [...before.values()].filter(({ kind }) => kind === "excludes");
  const lost = (await committed("source") ?? []).filter((path) =>
    !INCIDENTAL_SOURCE.test(path) && selects(name, path) && !old.some((each) => selects(each.name, path))
  );
  if (lost.length > 0) {
    return `\`${quote(name)}\` in \`${quote(key)}\` leaves out ${quote(listSome(lost, FILES_NAMED), 200)}`;
  }
}
