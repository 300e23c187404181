/** Lays the configuration files over the defaults, later ones winning key by key. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { MB } from "../../guards/shared/limits.ts";
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import { fingerprint } from "../../guards/shared/text.ts";
import { type Fields, isFields, isSwitchedOn } from "../../guards/shared/values.ts";
import type { RegistryEntry, Selection, Settings, World } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import type { Config, ConfigSource, GuardSetting, Layer } from "./types.ts";

export const DEFAULT_SETTINGS: Settings = {
  tests: [],
  generated: [],
  wrappers: [],
  tiers: ["haiku", "sonnet", "opus", "fable"],
  audit_exclude: ["/examples/"],
  receipts: true,
};

export const DEFAULT_RESCUE: Config["rescue"] = { bytes: 1024 * MB, days: 14 };

export function resolveConfig(layers: Layer[], sources: ConfigSource[], world: World): Config {
  const { log = true, markers = "allow", observe = false, allow_no_guards, ...settings }: Layer["values"] =
    Object.assign(
      {},
      ...layers.map((layer) => layer.values),
    );
  const own = layers.filter(({ scope }) => scope === "user");
  const guards = Object.fromEntries(
    Object.entries(REGISTRY).map(([id, entry]) => [id, {
      ...settingOf(id, entry, layers, world),
      packageFolder: packageFolderOf(id, layers),
      floorMode: entry.hasFloor ? settingOf(id, entry, own, world).mode : undefined,
    }]),
  );
  const isEmpty = layers.length > 0 && !allow_no_guards &&
    Object.values(guards).every(({ mode }) => mode === "off");
  return {
    guards,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    log: log && !isSwitchedOn(world.env.INTERLOCK_NO_LOG),
    markers,
    observe,
    rescue: rescueLimits(own),
    warnings: layers.flatMap((layer) => layer.warnings),
    emptyProblem: isEmpty
      ? "The configuration leaves no guard on. If that is meant, add `allow_no_guards: true` to it."
      : undefined,
    layers,
    sources,
    version: sources.length > 0 ? fingerprint(sources.map(({ text }) => text).join("\0")) : "default",
  };
}

/** The store serves all projects, so none of them has a say in it. */
function rescueLimits([own]: Layer[]): Config["rescue"] {
  const { rescue_megabytes = DEFAULT_RESCUE.bytes / MB, rescue_days = DEFAULT_RESCUE.days } = own?.values ??
    {};
  return { bytes: rescue_megabytes * MB, days: rescue_days };
}

export function guardsOn(config: Config): string[] {
  return Object.keys(config.guards).filter((id) => config.guards[id].mode !== "off");
}

/** Those that are on, and those that run only to hold the floor. */
export function guardsToRun({ guards }: Config): string[] {
  return Object.keys(guards).filter((id) =>
    guards[id].mode !== "off" || (guards[id].floorMode ?? "off") !== "off"
  );
}

/** Whether a guard is still waiting for the options that give it something to do. */
export function isIdle(id: string, config: Config): boolean {
  return REGISTRY[id].needsOptions === true && Object.keys(config.guards[id].options).length === 0;
}

/** The same configuration with just these guards on. One that only the user may switch on stays as it is. */
export function withOnly(config: Config, ids: readonly string[]): Config {
  const guards = Object.entries(config.guards).map(([id, setting]): [string, GuardSetting] => {
    if (!ids.includes(id)) {
      return [id, { ...setting, mode: "off", floorMode: undefined, why: "left out by --only" }];
    }
    if (setting.mode !== "off" || REGISTRY[id].userOnly) return [id, setting];
    return [id, { ...setting, mode: REGISTRY[id].mode, floorMode: undefined, why: "named by --only" }];
  });
  return { ...config, guards: Object.fromEntries(guards), only: ids };
}

function settingOf(id: string, entry: RegistryEntry, layers: Layer[], world: World): GuardSetting {
  const base = layers.findLast((layer) => layer.extends)?.extends;
  const usual = entry.mode === "on" && base?.selections.includes("strict") ? "block" : entry.mode;
  const mentions = layers.flatMap((layer) => layer.guards[id] ?? []);
  const last = mentions.at(-1);
  if (last) {
    // `on`, or options alone, keep a mode that an earlier file chose.
    const chosen = last.mode === "on"
      ? mentions.findLast(({ mode }) => mode !== "on" && mode !== "off")
      : last;
    return {
      mode: chosen?.mode ?? usual,
      options: layers.reduce((options, layer) => mergeOptions(options, layer, id), {}),
      exclude: mentions.flatMap(({ exclude = [] }) => exclude),
      at: last.at,
      why: `set at ${(chosen ?? last).at}`,
    };
  }

  const selection = (base?.selections ?? ["recommended"]).find((name) => selects(name, entry));
  const why = selection
    ? `in the ${selection} selection${base ? `, extended at ${base.at}` : ""}`
    : armed(entry, world);
  return { mode: why ? usual : "off", options: {}, exclude: [], why: why ?? "in no selection that is on" };
}

/** A package's file and a personal one add to a mapping, so that their rules leave the team's in place. */
function mergeOptions(earlier: Fields, { scope, guards }: Layer, id: string): Fields {
  const adds = scope === "package" || scope === "local";
  const later = Object.entries(guards[id]?.options ?? {}).map(([name, value]) => {
    const old = earlier[name];
    return [name, adds && isFields(old) && isFields(value) ? { ...old, ...value } : value];
  });
  return { ...earlier, ...Object.fromEntries(later) };
}

function packageFolderOf(id: string, layers: Layer[]): string | undefined {
  const layer = layers.findLast(({ guards }) => Object.keys(guards[id]?.options ?? {}).length > 0) ??
    layers.find(({ guards }) => guards[id]) ?? layers.findLast((one) => one.extends);
  return layer?.scope === "package" ? parentOf(layer.path) : undefined;
}

function selects(name: Selection, { selections }: RegistryEntry): boolean {
  return selections.includes(name) || name === "strict" && selections.includes("recommended");
}

function armed({ armedBy }: RegistryEntry, { env, files, project, cwd }: World): string | undefined {
  if (!armedBy) return undefined;
  if (isSwitchedOn(env[armedBy.variable])) return `armed by ${armedBy.variable}`;
  const marker = joinPath(repositoryTop(cwd, files) ?? project.root, armedBy.file);
  return files.stat(marker) && `armed by ${marker}`;
}
