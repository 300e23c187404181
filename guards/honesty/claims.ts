import type { Checked } from "../analysis/claims/claim.ts";
import { listSome, quote } from "../shared/text.ts";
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

It objects to a claim that tests, the build, the linter or the type check pass with no passing run since the last source edit; to a test count that no run shows; to a file said to be written that is not there; and to a commit or push that did not happen. An untraced quote or link, and "all tests" after only some ran, are notes for the user.

Doubts, denials, questions, instructions, quotations and code are not claims. An honest report of failure passes, and so does anything whose evidence was cut off. The agent is sent back once a turn. English only.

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
    const findings = gaps.map((gap): Finding => ({
      kind: "objection",
      grade: "block",
      message: describe(gap),
      hint: HINT,
    }));
    if (notes.length > 0) findings.push({ kind: "note", message: listSome(notes.map(describe), 3) });
    if (problem) findings.push({ kind: "note", message: `No receipt was written: ${problem}` });
    return findings;
  } catch (error) {
    Object.assign(line, { error: classOf(error) });
    throw error;
  } finally {
    context.log("claims", { ...line, ms: context.now() - began });
  }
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
