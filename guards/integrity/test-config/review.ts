/** All that test-config looks for in a configuration file. */
import type { Context, FileChange, Move, Objection, Removal } from "../../guard.ts";
import { lostGates } from "../gates/commands.ts";
import { type GateRules, reviewRemoval, reviewSettings } from "../gates/review.ts";
import { loosenedSettings, type StrictnessTable } from "../gates/strictness.ts";
import { weaknesses } from "./compare.ts";

const SETTINGS: StrictnessTable = [
  // Source that coverage does not measure.
  ["excludes", /coverage\.(?:run|report)\.omit=|coveragePathIgnorePatterns=|collectCoverageFrom=!/],
  [
    "excludes",
    /^vitest\..*coverage\.exclude[.=]|^(?:nyc|c8)\.exclude=|^codecov\.ignore=|^simplecov\..*add_filter=/,
  ],
  ["excludes", /^phpunit\.(?:source|coverage)\.exclude\.(?:file|directory)=/],
  ["excludes", /^(?:maven|gradle)\..*jacoco.*\.excludes?=/],
  // Warnings, and surprises, that fail a run.
  ["enables", /pytest\.(?:ini_options\.)?filterwarnings=error/],
  ["disables", /pytest\.(?:ini_options\.)?filterwarnings=ignore(?:::(?:Deprecation|Runtime|User)?Warning)?$/],
  ["strict", /pytest\.(?:ini_options\.)?xfail_strict=|^phpunit\.(?:failOn\w+|convert\w+ToExceptions)=/],
  ["lenient", /^vitest\..*dangerouslyIgnoreUnhandledErrors=/],
];

const RULES: GateRules = {
  marker: "tampering-ok",
  hint: "Leave the test run as strict as it is, and fix the code or report what still fails.",
  compare: async (change) => [
    ...lostGates(change, "test"),
    ...await weaknesses(change),
    ...await loosenedSettings(change, SETTINGS),
  ],
};

export function reviewChange(effect: FileChange | Removal | Move, context: Context): Promise<Objection[]> {
  return effect.kind === "change"
    ? reviewSettings(effect, RULES, context)
    : reviewRemoval(effect, RULES, context);
}
