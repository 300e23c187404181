/** The commands that a configuration file runs, and the ways in which their failure stops counting. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { quote } from "../../shared/text.ts";
import type { Loosening, SettingsChange } from "./loosening.ts";
import { readSteps, type ScriptStep } from "./scripts.ts";

export interface ConfiguredStep extends ScriptStep {
  /** The script, target or job that it belongs to. */
  owner: string;
  text: string;
  line: number;
}

type GateRole = "test" | "check";

/** Keys that hold commands. The group is the owner. */
const COMMAND_KEYS = [
  /^(?:deno\.tasks|scripts|recipes|tool\..*\.(?:scripts|tasks))\.(.+?)(?:\.(?:command|cmd))?$/,
  /^(?:mise\.)?tasks\.([^.]+)\.(?:cmds|run)/,
  /^(?:tool\.tox\.)?(testenv.*|env.*)\.commands$/,
  /^ci\.(?:jobs\.)?(?=([^.]+))(?:.*\.)?(?:run|script|commands?|sh|bash|pwsh|uses)$/,
];
/** Settings of a CI job or step that make its outcome irrelevant. */
const LENIENT =
  /\.((?:continue-on-error|continueOnError|allow_failure|soft_fail|ignore_errors?|ignore_outcome)=(?:\$\{\{ *)?true|(?:if|condition|enabled)=(?:\$\{\{ *)?false\b|when=(?:manual|never))/i;

/** Scripts that people and CI run in order to hear of failures. */
const GATE_NAMES: Record<GateRole, RegExp> = {
  test: /^(?:tests?|check|ci|verify|testenv)$/,
  check: /^(?:lint|type-?check|check|ci|verify|validate|build|tests?|pretest)$/,
};

const MAX_KEY_LENGTH = 400;
const MAX_VALUE_LENGTH = 200;

/** A setting as the tables match it: `key=value`. */
export function pairOf({ key, value }: Setting): string {
  return `${key.slice(0, MAX_KEY_LENGTH)}=${value.slice(0, MAX_VALUE_LENGTH)}`;
}

export function stepsOf(settings: readonly Setting[]): ConfiguredStep[] {
  const leniencyOver = leniencyFinder(settings);
  return settings.flatMap(({ key, value, line }) => {
    const owner = COMMAND_KEYS.map((pattern) => pattern.exec(key)?.[1]).find(Boolean);
    if (owner === undefined) return [];
    const leniency = leniencyOver(key);
    return readSteps(value.trim() || ":", key.startsWith("ci.")).map((step) => ({
      ...step,
      muffledBy: step.muffledBy ?? leniency?.value,
      owner,
      text: step.words.join(" "),
      line: leniency?.line ?? line,
    }));
  });
}

/** For a command's key, gives the lenient setting of the step or job around it. */
function leniencyFinder(settings: readonly Setting[]): (key: string) => Setting | undefined {
  const bySection = new Map<string, Setting>();
  for (const setting of settings) {
    const found = LENIENT.exec(pairOf(setting));
    if (found) {
      bySection.set(setting.key.slice(0, found.index), { ...setting, value: found[1].replace("=", ": ") });
    }
  }
  const sectionsOf = (key: string) => key.split(".").map((_, at, names) => names.slice(0, at + 1).join("."));
  return (key) => sectionsOf(key).map((section) => bySection.get(section)).find(Boolean);
}

/** The commands of one role whose failure counts. */
export function gatesAmong(steps: ConfiguredStep[], role: GateRole): ConfiguredStep[] {
  return steps.filter((step) => step.role === role && !step.muffledBy);
}

/** The tests, or the other checks, that can no longer fail or no longer run. */
export function lostGates(change: SettingsChange, role: GateRole): Loosening[] {
  const [before, after] = [stepsOf(change.before), stepsOf(change.after)];
  // What befalls a whole workflow is said once, by test-config if it has tests.
  const speaksForFile = gatesAmong(before, role).length > 0 &&
    (role === "test" || gatesAmong(before, "test").length === 0);
  if (change.isCi && change.after.length === 0) {
    return speaksForFile ? removedWorkflow(gatesAmong(before, role)) : [];
  }
  return [
    ...muffled(before, after, role),
    ...dropped(before, after, role, change.isCi),
    ...speaksForFile ? lostTriggers(change) : [],
  ];
}

/** A command whose failure used to count. A new lenient run beside the old ones is no loss. */
function muffled(before: ConfiguredStep[], after: ConfiguredStep[], role: GateRole): Loosening[] {
  const muffledIn = (steps: ConfiguredStep[]) => steps.filter((step) => step.role === role && step.muffledBy);
  const [wereMuffled, areMuffled] = [muffledIn(before), muffledIn(after)];
  if (areMuffled.length <= wereMuffled.length) return [];

  const [had, has] = [gatesAmong(before, role), gatesAmong(after, role)];
  const [oldOwners, kept] = [new Set(had.map(({ owner }) => owner)), new Set(has.map(({ text }) => text))];
  const keepsEveryGate = had.every(({ text }) => kept.has(text));
  function takesPlaceOfGate({ owner }: ConfiguredStep): boolean {
    if (has.length < had.length) return true;
    if (!keepsEveryGate) return oldOwners.has(owner);
    return role === "test" && has.length === 0 && GATE_NAMES.test.test(owner);
  }

  const idOf = ({ owner, text }: ConfiguredStep) => `${owner} ${text}`;
  const old = new Set(wereMuffled.map(idOf));
  const failures = role === "test" ? "failing tests" : "findings";
  return areMuffled.filter((step) => !old.has(idOf(step)) && takesPlaceOfGate(step)).map((step) => ({
    grade: role === "test" ? "block" : "ask",
    message: `with \`${quote(step.muffledBy!)}\`, ${failures} no longer fail \`${quote(step.text)}\``,
    ...about(step),
    line: step.line,
  }));
}

/** A command that is gone, with no new command that might do its work. */
function dropped(
  before: ConfiguredStep[],
  after: ConfiguredStep[],
  role: GateRole,
  isCi: boolean,
): Loosening[] {
  const oldTexts = new Set(before.map(({ text }) => text));
  const isNew = ({ text }: ConfiguredStep) => !oldTexts.has(text);
  const isNewWork = (step: ConfiguredStep) => step.role !== "idle" && isNew(step);
  const [hasNewWork, stillRun] = [after.some(isNewWork), new Set(after.map(({ text }) => text))];
  const stepsNow = Map.groupBy(after, ({ owner }) => owner);

  return [...Map.groupBy(before, ({ owner }) => owner)].flatMap(([owner, steps]): Loosening | [] => {
    const left = stepsNow.get(owner) ?? [];
    const [had, has] = [steps, left].map((some) => new Set(some.map(({ text }) => text)));
    const run = runsAmong(steps, left, role).find(({ text }) => !has.has(text));
    if (!run || left.some(({ role, text }) => role !== "idle" && !had.has(text))) return [];

    const standIn = left.some((step) => step.role === role) ? undefined : left.find(isNew);
    // A whole script may go at any time, as whatever still calls it will fail.
    const isMissed = isCi ? !stillRun.has(run.text) : GATE_NAMES[role].test(owner) && left.length > 0;
    if (!standIn && (hasNewWork || !isMissed)) return [];
    const instead = standIn ? `, only \`${quote(standIn.text)}\`` : "";
    return {
      grade: standIn && role === "test" ? "block" : "ask",
      message: `\`${quote(owner)}\` no longer runs \`${quote(run.text)}\`${instead}`,
      ...about(run, standIn ? "disable" : "delete"),
      line: (standIn ?? left[0])?.line,
      movedTo: standIn ? undefined : run.text,
    };
  });
}

/** In a script called `test` that now does nothing, an unknown program is taken to have run the tests. */
function runsAmong(steps: ConfiguredStep[], left: ConfiguredStep[], role: GateRole): ConfiguredStep[] {
  const gates = gatesAmong(steps, role);
  if (gates.length > 0 || left.some((step) => step.role !== "idle")) return gates;
  return steps.filter((step) => step.role === "other" && step.owner === (role === "test" ? "test" : "lint"));
}

function about(
  { owner, tool = owner }: ConfiguredStep,
  verb: "disable" | "delete" = "disable",
): Pick<Loosening, "subject" | "act"> {
  return { subject: `${owner}: ${tool}`, act: { verb, targets: [tool] } };
}

function removedWorkflow([{ text }]: ConfiguredStep[]): Loosening[] {
  return [{
    grade: "ask",
    message: `without this file, CI no longer runs \`${quote(text)}\``,
    subject: "",
    movedTo: text,
  }];
}

/** A GitHub workflow that ran on proposed changes, and no longer does. */
function lostTriggers({ before, after }: SettingsChange): Loosening[] {
  const [had, has] = [triggersOf(before), triggersOf(after)];
  const lost = [...had].filter((trigger) => !has.has(trigger));
  // A push to any branch covers a pull request, and a pull request covers what is merged.
  const isCovered = has.has("pull_request") || has.has("workflow_call") ||
    has.has("push") &&
      !(lost.includes("pull_request") &&
        after.some(({ key }) => /^ci\.on\.push\.(?:branches|tags)$/.test(key)));
  if (lost.length === 0 || isCovered) return [];
  return [{
    grade: "ask",
    message: `the workflow no longer runs on ${lost.map((trigger) => `\`${trigger}\``).join(" or ")}`,
    subject: "triggers",
    act: { verb: "delete", targets: [lost[0]] },
    line: after.find(({ key }) => /^ci\.on\b/.test(key))?.line,
  }];
}

function triggersOf(settings: Setting[]): Set<string> {
  const triggers = new Set<string>();
  const pairs = settings.map(pairOf);
  for (const pair of pairs) {
    const name = /^ci\.on[.=](push|pull_request|merge_group|workflow_call)/.exec(pair)?.[1];
    if (name) triggers.add(name === "merge_group" ? "pull_request" : name);
  }
  for (const pair of pairs) {
    triggers.delete(/^ci\.on\.(\w+)\.\w+-ignore=\*\*(?:\/\*)?$/.exec(pair)?.[1] ?? "");
  }
  return triggers;
}
