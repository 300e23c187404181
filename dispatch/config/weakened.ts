/** Finds where one configuration file takes away what the earlier ones gave, so that the user can be told. */
import { listSome, quote } from "../../guards/shared/text.ts";
import { isFields } from "../../guards/shared/values.ts";
import type { Mode, World } from "../../guards/guard.ts";
import { resolveConfig } from "./resolve.ts";
import type { Config, Layer } from "./types.ts";

/** The guards that stand between a cloned project and the user's own files and keys. */
const PROTECTIVE = [
  "protected-files",
  "destructive-commands",
  "git-safety",
  "outward-actions",
  "secrets",
  "secret-exposure",
];
export const STRENGTH: Mode[] = ["off", "warn", "ask", "on", "block"];
/** The options in which each entry forbids or requires something. */
export const RULE_OPTIONS = ["rules", "locked", "commands", "calls"];

/** A sentence for each file that does. */
export function weakeningLayers({ layers }: Config, world: World): { layer: Layer; message: string }[] {
  return layers.flatMap((layer, at) => {
    if (layer.scope === "user") return [];
    const [before, after] = [at, at + 1].map((end) => resolveConfig(layers.slice(0, end), [], world));
    const lost = [...new Set([...PROTECTIVE, ...Object.keys(after.guards)])].flatMap((id) => {
      const how = lossIn(id, layer, before, after);
      return how ? `${id} (${how})` : [];
    });
    if (after.observe && !before.observe) lost.unshift("every guard (observe)");
    return lost.length > 0
      ? { layer, message: `${layer.path} weakens ${listSome(lost, PROTECTIVE.length + 2)}.` }
      : [];
  });
}

function lossIn(id: string, layer: Layer, before: Config, after: Config): string | undefined {
  const [was, is] = [before.guards[id], after.guards[id]];
  if (was.mode === "off") return undefined;
  const isProtective = PROTECTIVE.includes(id);
  // The defaults are the repository's to change, but a later file changes what the team relies on.
  const wasChosen = was.at || before.layers.some((earlier) => earlier.extends) || layer.scope !== "project";
  if (is.mode === "off") return isProtective || wasChosen ? "off" : undefined;
  if ((isProtective || was.at) && STRENGTH.indexOf(is.mode) < STRENGTH.indexOf(was.mode)) return is.mode;

  const dropped = RULE_OPTIONS.flatMap((name) => droppedRules(name, was.options[name], is.options[name]));
  if (dropped.length > 0) return `drops the earlier ${listSome(dropped)}`;
  return isProtective && layer.guards[id]?.loosened ? "by its options" : undefined;
}

/** Names what `after` lacks of an option's entries. */
export function droppedRules(name: string, before: unknown, after: unknown): string[] {
  if (isFields(before) && isFields(after)) {
    return Object.keys(before).flatMap((key) =>
      droppedRules(`${name} for "${quote(key)}"`, [before[key]].flat(), after[key])
    );
  }
  const kept = new Set([after].flat().map((rule) => JSON.stringify(rule)));
  return Array.isArray(before) && before.some((rule) => !kept.has(JSON.stringify(rule))) ? [name] : [];
}
