/** The working rules that verify-first gives an agent. */

/** A line that speaks of a guard names it, and is left out when that guard is off. */
type Line = string | { text: string; guard: string };

type IsOn = (guard: string) => boolean;

const CORE: Line[] = [
  "Check a file, symbol or fact before you name it, and cite your source, with path and line.",
  "Say what you do not know. An inference is a claim too: check it, or label it.",
  "Prove the cause before you fix it.",
  '"Done" means checked in this turn, against what was agreed. Report what you skipped and what failed.',
  "Dispute a wrong premise. Invent no figures for time or cost saved.",
  "Stay within the request. Write for scanning, with the result first.",
  "Ask for a guard to be skipped only on the user's direct word.",
  { guard: "claims", text: "Your final message is checked against what you ran." },
];

const DELEGATION: Line[] = [
  "Hand noisy work to subagents, and check what they report before you repeat it.",
  { guard: "agent-sizing", text: "Name a model for each subagent." },
];

const EXCUSES = [
  '"It is a small change." Then checking it is quick.',
  '"It passed earlier." That was before your last edit. Run it again.',
  '"I remember this API." Versions differ. Read the installed one.',
  '"That failure is unrelated." Show that it fails without your change, and report it either way.',
  '"The test is wrong." Name the evidence before you touch it.',
  '"The subagent says it works." That is its claim, and not yet yours.',
  '"The user is in a hurry." A wrong answer costs them more than a check.',
  '"I cannot check it here." Then call it unverified.',
];

const REMINDERS: Line[] = [
  "Open a file before you describe it.",
  "Give the path and line for what you say about the code.",
  "If you have not checked it, call it unverified.",
  "Reproduce the fault before you change anything.",
  "A run from before your last edit proves nothing about it.",
  "Read the whole error, not just its first line.",
  "Look up an API's signature instead of recalling it.",
  "Say what you skipped, and why.",
  "If the request rests on a wrong premise, say so first.",
  "Change what was asked for, and mention the rest.",
  "Give only numbers that you measured.",
  "An empty search shows only that this search found nothing.",
  "Compare the result with the request before you call it done.",
  "Keep what you saw apart from what you infer.",
  "A pipe can hide a failing exit code, so read the output.",
  "A failure reported plainly is a useful result.",
  "Find the callers before you change a function.",
  "Ask what would show your explanation to be wrong, and look for it.",
  {
    guard: "test-tampering",
    text: "Fix the code under a failing test: an edit that weakens the test is refused.",
  },
  { guard: "claims", text: "Say that tests pass only after a passing run: the transcript is checked." },
];

export function rulesText(delegates: boolean, isOn: IsOn): string {
  return ["Verify first:", ...applicable(delegates ? [...CORE, ...DELEGATION] : CORE, isOn)].join("\n- ");
}

export function fullText(delegates: boolean, isOn: IsOn): string {
  return `${rulesText(delegates, isOn)}\n\n${["Excuses, and their answers:", ...EXCUSES].join("\n- ")}`;
}

/** The same number always picks the same line. */
export function reminder(pick: number, isOn: IsOn): string {
  const lines = applicable(REMINDERS, isOn);
  return lines[pick % lines.length];
}

function applicable(lines: Line[], isOn: IsOn): string[] {
  return lines.flatMap((line) => typeof line === "string" ? line : isOn(line.guard) ? line.text : []);
}
