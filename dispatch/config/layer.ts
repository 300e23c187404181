/** Turns one configuration file into a checked layer. */
import { quote } from "../../guards/shared/text.ts";
import { asFields, type Fields, isFields, lookUp } from "../../guards/shared/values.ts";
import type { Mode, Selection } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { loadGuard } from "../load-guards.ts";
import { didYouMean } from "../suggest.ts";
import { rebase } from "./rebase.ts";
import { leniently, upgradeNotice } from "./required-version.ts";
import { CONFIG_VERSION, MODE, optionsOf, schemaOf, SELECTIONS, TOP_LEVEL } from "./schema.ts";
import { lineOf, NOT_QUOTED, parseSource } from "./syntax.ts";
import { ConfigError, type ConfigSource, type Layer } from "./types.ts";
import { InvalidValue, type Trail, validate, type Validator, type Warn } from "./validate.ts";

/** Throws `ConfigError`. */
export async function parseLayer(source: ConfigSource): Promise<Layer> {
  try {
    return await checkLayer(parseSource(source) ?? {}, source);
  } catch (error) {
    if (!(error instanceof InvalidValue)) throw error;
    const problem = source.link ? `has an invalid value. ${NOT_QUOTED}` : error.message;
    throw new ConfigError(source.path, lineOf(source, error.trail), problem);
  }
}

async function checkLayer(parsed: unknown, source: ConfigSource): Promise<Layer> {
  const { scope, path, prefix, link } = source;
  const at = (trail: Trail) => `${path}:${lineOf(source, trail)}`;
  const warnings = link === "dangling" ? [`${path} is a link to nothing, so none of its settings hold.`] : [];
  const upgrade = upgradeNotice(asFields(parsed).required_version, path);
  if (upgrade) warnings.push(upgrade);
  // What this version does not know in a file for a newer one needs no word of its own.
  const warn: Warn = (trail, problem) => {
    if (!upgrade) warnings.push(`${at(trail)}: ${link ? `a setting is ignored. ${NOT_QUOTED}` : problem}`);
  };
  const check: Validator = (value, schema, trail) => validate(value, schema, trail, warn);
  const understood = upgrade ? leniently(check) : check;

  const { properties } = schemaOf(TOP_LEVEL);
  const guardsSchema = { type: "object", additionalProperties: {} } as const;
  const schema = {
    type: "object",
    properties: { ...properties, guards: guardsSchema, $schema: {} },
  } as const;
  const { version, required_version: _required, extends: selections, guards, $schema: _schema, ...values } =
    asFields(understood(parsed, schema, []));
  if (Number(version) > CONFIG_VERSION) {
    warn(["version"], "is for a newer Interlock. Upgrade to have all of it hold.");
  }

  const layer: Layer = { scope, path, guards: {}, values: rebase(values, TOP_LEVEL, prefix), warnings };
  if (selections) layer.extends = { selections: selections as Selection[], at: at(["extends"]) };
  // Naming a guard switches it on, even with all of its options commented out.
  const bare = Object.entries(asFields(asFields(parsed).guards)).filter(([, value]) => value === null);
  for (const [id, value] of [...Object.entries(asFields(guards)), ...bare]) {
    const entry = await checkGuard(id, value ?? "on", source, understood, warn);
    if (entry) layer.guards[id] = { ...entry, at: at(["guards", id]) };
  }
  return layer;
}

async function checkGuard(
  id: string,
  value: unknown,
  { scope, prefix }: ConfigSource,
  check: Validator,
  warn: Warn,
): Promise<Omit<Layer["guards"][string], "at"> | undefined> {
  const trail = ["guards", id];
  const entry = lookUp(REGISTRY, id);
  if (!entry) {
    const hint = id in SELECTIONS
      ? " A selection goes under `extends`."
      : didYouMean(id, Object.keys(REGISTRY));
    warn(trail, `unknown guard "${quote(id)}".${hint}`);
    return undefined;
  }

  const declared = optionsOf(await loadGuard(id));
  const schema = schemaOf(declared);
  const fields = isFields(value)
    ? asFields(check(value, { ...schema, properties: { mode: MODE, ...schema.properties } }, trail))
    : { mode: check(value, MODE, trail) };
  const { mode: given = "on", exclude, ...options }: Fields & { exclude?: string[] } = rebase(
    fields,
    declared,
    prefix,
  );
  const mode = modeOf(given);
  if (scope === "user") return { mode, options, exclude };

  // A project's file arrives with a clone, so it gets no say in programs, endpoints or places to write.
  if (entry.userOnly && mode !== "off") {
    warn(trail, `${id} is ignored here: only the user's own configuration can switch it on.`);
    return undefined;
  }
  for (const name of Object.keys(options).filter((name) => declared[name].userOnly)) {
    warn(
      [...trail, name],
      `${id}'s "${name}" is ignored here: only the user's own configuration can set it.`,
    );
    delete options[name];
  }
  const loosened = [...Object.keys(options), ...exclude ? ["exclude"] : []].some((name) =>
    declared[name].loosens
  );
  return { mode, options, exclude, loosened };
}

/** `true` and `false` stand for on and off. */
function modeOf(given: unknown): Mode {
  if (typeof given === "boolean") return given ? "on" : "off";
  return given as Mode;
}
