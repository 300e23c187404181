import { clip, printable } from "../../guards/shared/text.ts";
import type { Mode } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { defineCommand, jsonReport } from "../command.ts";
import { listPackageFiles } from "../config/all-packages.ts";
import { openProject } from "../config/load.ts";
import { isIdle } from "../config/resolve.ts";
import { optionsOf } from "../config/schema.ts";
import type { Config, Layer } from "../config/types.ts";
import { requireGuardId } from "../guard-ids.ts";
import { loadGuard } from "../load-guards.ts";
import { activeSkips, isSkipped, type Skips } from "../skips.ts";
import { paint, table } from "../table.ts";

interface GuardReport {
  id: string;
  summary: string;
  details: string;
  mode: Mode;
  why: string;
  /** On, but with nothing to do until it is given options. */
  idle: boolean;
  skipped: boolean;
  selections: string[];
  markers: string[];
  options: Record<string, { value: unknown; doc: string; setAt?: string }>;
}

/** What one file says of one key. */
interface SettingReport {
  name: string;
  value: unknown;
  layer: Layer["scope"];
  at: string;
}

export default defineCommand({
  summary: "List the guards, which are on and why, or show one in full.",
  operands: "[ID]",
  details: `
Shows the configuration in force in the current folder, and the layer that each setting comes from. With an ID, shows
what that guard does, and the value of each of its options with the place that sets it.`,
  flags: { json: { doc: "Print the report as JSON." } },
  async run({ json }, ids, terminal) {
    for (const id of ids) requireGuardId(id);
    const { world, config } = await openProject(terminal);
    const skips = activeSkips(world);
    const guards = await Promise.all(
      (ids.length > 0 ? ids : Object.keys(REGISTRY)).map((id) => reportOn(id, config, skips)),
    );
    const files = config.sources.map(({ path }) => path);
    const settings = config.layers.flatMap(settingsIn);
    const packages = (await listPackageFiles(world)).filter((path) => !files.includes(path));
    const warnings = [...config.warnings, config.emptyProblem ?? []].flat();

    if (json) terminal.print(jsonReport({ files, packages, settings, warnings, guards }));
    else {
      for (const warning of warnings) terminal.warn(`warning: ${printable(warning)}`);
      terminal.print(
        ids.length > 0
          ? guards.map(inFull).join("\n\n")
          : [listing(guards, terminal.colour), ...origins(settings, files, packages)].join("\n\n"),
      );
    }
    return 0;
  },
});

async function reportOn(id: string, config: Config, skips: Skips): Promise<GuardReport> {
  const guard = await loadGuard(id);
  const { summary, details, selections, markers = [] } = guard;
  const { mode, why, options: own, exclude } = config.guards[id];
  const given: Record<string, unknown> = { ...own, exclude };
  const settings = config.layers.flatMap(settingsIn);
  const options = Object.entries(optionsOf(guard)).map(([name, { default: standard, doc }]) => {
    const setAt = settings.findLast((setting) => setting.name === `${id}.${name}`)?.at;
    return [name, { value: given[name] ?? standard, doc, setAt }];
  });
  return {
    id,
    summary,
    details: details.trim(),
    mode,
    why,
    idle: mode !== "off" && isIdle(id, config),
    skipped: mode !== "off" && isSkipped(guard, skips),
    selections,
    markers,
    options: Object.fromEntries(options),
  };
}

function settingsIn({ scope: layer, path, extends: base, values, guards }: Layer): SettingReport[] {
  const ofGuards = Object.entries(guards).flatMap(([id, { mode, options, exclude, at }]) => {
    const given = Object.entries({ ...options, ...exclude && { exclude } })
      .map(([name, value]) => ({ name: `${id}.${name}`, value, layer, at }));
    return mode === "on" && given.length > 0 ? given : [{ name: id, value: mode, layer, at }, ...given];
  });
  return [
    ...base ? [{ name: "extends", value: base.selections, layer, at: base.at }] : [],
    ...Object.entries(values).map(([name, value]) => ({ name, value, layer, at: path })),
    ...ofGuards,
  ];
}

function origins(settings: SettingReport[], files: string[], packages: string[]): string[] {
  const rows = settings.map((
    { name, value, layer, at },
  ) => [`  ${name}`, clip(JSON.stringify(value), 50), layer, at]);
  return [
    ...rows.length > 0 ? [`Settings, earliest layer first:\n${table(rows)}`] : [],
    ...packages.length > 0 ? [`These hold only below their own folders:\n  ${packages.join("\n  ")}`] : [],
    `Configuration: ${
      files.join(", ") || "none, so the defaults hold"
    }.\nFor one guard in full: interlock guards ID`,
  ].map(printable);
}

/** Guards that share a reason stand together, those that are on first. */
function listing(guards: GuardReport[], colour: boolean): string {
  const headingOf = ({ mode, why }: GuardReport) => `${mode === "off" ? "Off" : "On"}, ${printable(why)}:`;
  const ordered = [
    ...guards.filter(({ mode }) => mode !== "off"),
    ...guards.filter(({ mode }) => mode === "off"),
  ];
  const lines = table(ordered.map((guard) => [`  ${guard.id}`, stateOf(guard), guard.summary])).split("\n");
  const groups = [...new Set(ordered.map(headingOf))].map((heading) => {
    const members = lines.filter((_, row) => headingOf(ordered[row]) === heading);
    return [paint(heading, "bold", colour), ...members].join("\n");
  });
  return groups.join("\n\n");
}

function stateOf({ mode, idle, skipped }: GuardReport): string {
  if (skipped) return `${mode} (skipped)`;
  return idle ? `${mode} (no rules)` : mode;
}

function inFull(guard: GuardReport): string {
  const facts = table([
    ["Mode", `${stateOf(guard)}, ${guard.why}`],
    ["Selections", guard.selections.join(", ") || "none"],
    ["Marker", guard.markers.map((name) => `${name}: <reason>`).join(", ") || "none"],
  ]);
  const options = Object.entries(guard.options).map(([name, { value, doc, setAt }]) =>
    `  ${name}: ${JSON.stringify(value)} (${setAt ? `set at ${setAt}` : "default"})\n    ${doc}`
  );
  const optionsText = options.length > 0 ? [`Options\n${options.join("\n")}`] : [];
  return printable([`${guard.id}: ${guard.summary}`, facts, guard.details, ...optionsText].join("\n\n"));
}
