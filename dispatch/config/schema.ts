/** The keys of a configuration file other than the guards' own options. */
import {
  choice,
  count,
  flag,
  globs,
  list,
  loosening,
  option,
  text,
  userOnly,
} from "../../guards/contract/options.ts";
import type { Guard, Options, Schema, Selection } from "../../guards/guard.ts";
import { MB } from "../../guards/shared/limits.ts";
import { DEFAULT_RESCUE, DEFAULT_SETTINGS } from "./resolve.ts";

export const CONFIG_VERSION = 1;

export const SELECTIONS: Record<Selection, string> = {
  recommended: "Protects tests, uncommitted work and credentials, and checks claims.",
  coordinator: "Keeps the main agent of a long session delegating and on task.",
  vault: "Keeps a vault of Markdown notes in order.",
  nudges: "Advice only: verify, re-read, have tests reviewed.",
  strict: "All of `recommended` and the guards that some find too fussy, each in mode `block`.",
};

export const MODE: Schema = {
  description: "What an objection does. `on` follows its grade, and the others override that.",
  anyOf: [{ type: "string", enum: ["off", "on", "warn", "ask", "block"] }, { type: "boolean" }],
};

export const TOP_LEVEL: Options = {
  version: option(CONFIG_VERSION, "The version of this file's format.", { type: "integer", minimum: 1 }),
  required_version: text("", "The oldest Interlock that understands this file, such as 1.2.0."),
  extends: option(["recommended"], "The selections of guards to switch on.", {
    type: "array",
    items: { type: "string", enum: Object.keys(SELECTIONS) },
  }),
  tests: globs(
    DEFAULT_SETTINGS.tests,
    "Globs for more test files. One that starts with `!` takes files out.",
  ),
  generated: globs(DEFAULT_SETTINGS.generated, "Globs for generated files, which are not judged as source."),
  wrappers: list(DEFAULT_SETTINGS.wrappers, "More programs that run the command given in their arguments."),
  tiers: list(DEFAULT_SETTINGS.tiers, "Model tiers, smallest first."),
  audit_exclude: globs(DEFAULT_SETTINGS.audit_exclude, "Globs for files that `interlock audit` leaves out."),
  markers: choice(["allow", "ask", "off"], "What an agent's own escape marker is worth."),
  observe: flag(
    false,
    "Judge and log, but interrupt only to save a home or system folder, or Interlock itself.",
  ),
  rescue_megabytes: userOnly(
    count(DEFAULT_RESCUE.bytes / MB, "The size of the rescue store. Only in your own file."),
  ),
  rescue_days: userOnly(count(DEFAULT_RESCUE.days, "How long a rescue copy is kept. Only in your own file.")),
  log: flag(true, "Whether to keep the local log."),
  receipts: flag(DEFAULT_SETTINGS.receipts, "Whether each claims check leaves a signed receipt."),
  allow_no_guards: flag(false, "Says that it is meant when no guard is on."),
};

const EXCLUDE = loosening(globs([], "Globs for files that this guard leaves alone."));

/** A guard's own options, and the one that every guard has. */
export function optionsOf({ options }: Guard): Options {
  return { ...options, exclude: EXCLUDE };
}

/** The schema of a mapping that holds these options. */
export function schemaOf(options: Options): Schema & { properties: Record<string, Schema> } {
  const described = ({ doc, schema }: Options[string]) => ({ description: doc, ...schema });
  const properties = Object.entries(options).map(([name, option]) => [name, described(option)]);
  return { type: "object", properties: Object.fromEntries(properties) };
}
