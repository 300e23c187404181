import type { Checked } from "../analysis/claims/claim.ts";
import { quote } from "../shared/text.ts";
import { classOf } from "../shared/values.ts";
import { type Context, defineGuard, type Finding, type OptionValues, type Stop } from "../guard.ts";
import { checkMessage, type ClaimsReport } from "./claims/check.ts";
import { OPTIONS } from "./claims/options.ts";

type ClaimsContext = Context<OptionValues<typeof OPTIONS>>;

const HINT =
  "Show the evidence (run it now, with its output visible) or correct the statement. Do not just repeat it. " +
  "Saying plainly what failed or was not run always passes.";

export default defineGuard({
  id: "claims",
  summary: "Sends back a final message that claims what the session's record does not show.",
  details:
    `Checks the final message of the agent, or of a subagent, against the transcript. No model is involved.

It sends back a claim that the record contradicts: a check said to pass that failed, a test count that the run does not show, a file that was never written, or a commit, push, merge, pull request, release, deployment or green CI that failed or never happened. It also sends back a check said to pass with no run since an edit that could change its result. "All tests" after a few picked ones, a figure that nothing shows, and an untraced citation are notes for the user.

Where the record cannot tell, it says nothing. Plans, doubts, denials, questions, quotations and code are not claims, and an honest report of failure passes. The agent is sent back once a turn, and the user is told if the claim stays. English only.

Each check leaves a signed receipt. See [claims and receipts](claims.md).`,
  mode: "on",
  selections: ["recommended"],
  options: OPTIONS,
  on: { stop: check, subagentStop: check },
});

async function check({ message, retry, kind }: Stop, context: ClaimsContext): Promise<Finding[]> {
  if (message.trim() === "") return [];
  const began = context.now();
  const line = { kind: kind === "stop" ? "main" : "subagent", retry, receipt: false };
  try {
    const report = await checkMessage(message, context.transcript, context, context.options);
    const [gaps, notes] = ["gap", "note"].map((wanted) =>
      report.claims.filter(({ level }) => level === wanted)
    );
    const { problem, ...receipt } = await leaveReceipt(message, report, context);
    Object.assign(line, receipt, {
      claims: report.claims.length,
      grounded: report.claims.filter(({ verdict }) => verdict === "grounded").length,
      gaps: gaps.length,
      notes: notes.length,
      helpers: report.helpers,
    });
    const findings = distinct(gaps).map((gap): Finding => ({
      kind: "objection",
      grade: "block",
      subject: quote(gap.text),
      message: describe(gap),
      hint: HINT,
    }));
    // The user reads only the agent's last message, and none of a subagent's.
    const isFinal = kind === "stop" && (retry || gaps.length === 0);
    if (isFinal && gaps.length > 0) findings.push(noteOn(gaps, "Still claimed after a send-back: "));
    if (isFinal && notes.length > 0) findings.push(noteOn(notes));
    if (problem) findings.push({ kind: "note", message: `No receipt was written: ${problem}` });
    return findings;
  } catch (error) {
    Object.assign(line, { error: classOf(error) });
    throw error;
  } finally {
    context.log("claims", { ...line, ms: context.now() - began });
  }
}

/** "TypeScript compiles" is a claim of the build and of the type check, and one failure answers both. */
function distinct(claims: Checked[]): Checked[] {
  return [...new Map(claims.map((claim) => [`${claim.text}\n${claim.why}`, claim])).values()];
}

function noteOn([first, ...others]: Checked[], lead = ""): Finding {
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  return { kind: "note", message: lead + describe(first) + more };
}

function describe({ kind, verdict, text, why }: Checked): string {
  return `${kind}${verdict === "grounded" ? "" : `, ${verdict}`}: "${quote(text, 100)}": ${why}`;
}

/** A receipt that cannot be written changes no verdict. The user hears of it when it would have held a claim. */
async function leaveReceipt(
  message: string,
  { claims, startedAt }: ClaimsReport,
  context: ClaimsContext,
): Promise<{ receipt?: true; error?: string; problem?: string }> {
  if (!context.settings.receipts) return {};
  try {
    await (await context.service("receipts")).write({ message, startedAt, claims });
    return { receipt: true };
  } catch (error) {
    const problem = claims.length > 0 && error instanceof Error ? quote(error.message, 300) : undefined;
    return { error: classOf(error), problem };
  }
}
