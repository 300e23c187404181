/** Turns one configuration file into a checked layer. */
import { quote } from "../../guards/shared/text.ts";
import { asFields, type Fields, isFields, lookUp } from "../../guards/shared/values.ts";
import type { Mode, Selection } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { loadGuard } from "../load-guards.ts";
import { didYouMean } from "../suggest.ts";
import { CONFIG_VERSION, MODE, schemaOf, SELECTIONS, TOP_LEVEL } from "./schema.ts";
import { lineOf, parseSource } from "./syntax.ts";
import { ConfigError, type ConfigSource, type Layer } from "./types.ts";
import { InvalidValue, type Trail, validate, type Warn } from "./validate.ts";

/** Throws `ConfigError`. */
export async function parseLayer(source: ConfigSource): Promise<Layer> {
  try {
    return await checkLayer(parseSource(source) ?? {}, source);
  } catch (error) {
    throw error instanceof InvalidValue
      ? new ConfigError(source.path, lineOf(source, error.trail), error.message)
      : error;
  }
}

async function checkLayer(parsed: unknown, source: ConfigSource): Promise<Layer> {
  const warnings: string[] = [];
  const at = (trail: Trail) => `${source.path}:${lineOf(source, trail)}`;
  const warn: Warn = (trail, problem) => warnings.push(`${at(trail)}: ${problem}`);

  const { properties } = schemaOf(TOP_LEVEL);
  const guardsSchema = { type: "object", additionalProperties: {} } as const;
  const schema = {
    type: "object",
    properties: { ...properties, guards: guardsSchema, $schema: {} },
  } as const;
  const { version, extends: selections, guards, $schema: _, ...values } = validate(
    parsed,
    schema,
    [],
    warn,
  ) as Fields;
  if (Number(version) > CONFIG_VERSION) {
    warn(["version"], "is for a newer Interlock. Upgrade to have all of it hold.");
  }

  const layer: Layer = { scope: source.scope, guards: {}, values, warnings };
  if (selections) layer.extends = { selections: selections as Selection[], at: at(["extends"]) };
  // Naming a guard switches it on, even with all of its options commented out.
  const bare = Object.entries(asFields(asFields(parsed).guards)).filter(([, value]) => value === null);
  for (const [id, value] of [...Object.entries(asFields(guards)), ...bare]) {
    const entry = await checkGuard(id, value ?? "on", source.scope, warn);
    if (entry) layer.guards[id] = { ...entry, at: at(["guards", id]) };
  }
  return layer;
}

async function checkGuard(
  id: string,
  value: unknown,
  scope: ConfigSource["scope"],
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

  const { options: declared = {} } = await loadGuard(id);
  const schema = schemaOf(declared);
  const { mode: given = "on", ...options }: Fields = isFields(value)
    ? validate(value, { ...schema, properties: { mode: MODE, ...schema.properties } }, trail, warn) as Fields
    : { mode: validate(value, MODE, trail, warn) };
  const mode = modeOf(given);
  if (scope === "user") return { mode, options };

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
  return { mode, options, loosened: Object.keys(options).some((name) => declared[name].loosens) };
}

/** `true` and `false` stand for on and off. */
function modeOf(given: unknown): Mode {
  if (typeof given === "boolean") return given ? "on" : "off";
  return given as Mode;
}
