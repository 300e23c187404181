// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import agentSizing from "./agent-sizing.yaml" with { type: "text" };
import aiAttribution from "./ai-attribution.yaml" with { type: "text" };
import blindEdits from "./blind-edits.yaml" with { type: "text" };
import claims from "./claims.yaml" with { type: "text" };
import closingReport from "./closing-report.yaml" with { type: "text" };
import commandRules from "./command-rules.yaml" with { type: "text" };
import dashes from "./dashes.yaml" with { type: "text" };
import delegateCommands from "./delegate-commands.yaml" with { type: "text" };
import delegateEdits from "./delegate-edits.yaml" with { type: "text" };
import destructiveCommands from "./destructive-commands.yaml" with { type: "text" };
import editRules from "./edit-rules.yaml" with { type: "text" };
import failureLog from "./failure-log.yaml" with { type: "text" };
import gitSafety from "./git-safety.yaml" with { type: "text" };
import gitStash from "./git-stash.yaml" with { type: "text" };
import inboxReads from "./inbox-reads.yaml" with { type: "text" };
import lostCode from "./lost-code.yaml" with { type: "text" };
import openTasks from "./open-tasks.yaml" with { type: "text" };
import orchestrationBrief from "./orchestration-brief.yaml" with { type: "text" };
import outwardActions from "./outward-actions.yaml" with { type: "text" };
import promptContext from "./prompt-context.yaml" with { type: "text" };
import protectedFiles from "./protected-files.yaml" with { type: "text" };
import readBeforeEdit from "./read-before-edit.yaml" with { type: "text" };
import requiredChecks from "./required-checks.yaml" with { type: "text" };
import riggedResults from "./rigged-results.yaml" with { type: "text" };
import secretExposure from "./secret-exposure.yaml" with { type: "text" };
import secrets from "./secrets.yaml" with { type: "text" };
import silencedChecks from "./silenced-checks.yaml" with { type: "text" };
import speculation from "./speculation.yaml" with { type: "text" };
import speculationJudge from "./speculation-judge.yaml" with { type: "text" };
import staleFiles from "./stale-files.yaml" with { type: "text" };
import swallowedErrors from "./swallowed-errors.yaml" with { type: "text" };
import swarmLimit from "./swarm-limit.yaml" with { type: "text" };
import taskReminder from "./task-reminder.yaml" with { type: "text" };
import testConfig from "./test-config.yaml" with { type: "text" };
import testDeletion from "./test-deletion.yaml" with { type: "text" };
import testMutation from "./test-mutation.yaml" with { type: "text" };
import testReview from "./test-review.yaml" with { type: "text" };
import testTampering from "./test-tampering.yaml" with { type: "text" };
import transcriptCompactor from "./transcript-compactor.yaml" with { type: "text" };
import turnReview from "./turn-review.yaml" with { type: "text" };
import typeOnlyStubs from "./type-only-stubs.yaml" with { type: "text" };
import userInstructions from "./user-instructions.yaml" with { type: "text" };
import vault from "./vault.yaml" with { type: "text" };
import verifyFirst from "./verify-first.yaml" with { type: "text" };
import workflowSizing from "./workflow-sizing.yaml" with { type: "text" };
import writeScope from "./write-scope.yaml" with { type: "text" };

/** The text of each guard's examples, embedded in the binary. */
export const EXAMPLES: Record<string, string> = {
  "agent-sizing": agentSizing,
  "ai-attribution": aiAttribution,
  "blind-edits": blindEdits,
  "claims": claims,
  "closing-report": closingReport,
  "command-rules": commandRules,
  "dashes": dashes,
  "delegate-commands": delegateCommands,
  "delegate-edits": delegateEdits,
  "destructive-commands": destructiveCommands,
  "edit-rules": editRules,
  "failure-log": failureLog,
  "git-safety": gitSafety,
  "git-stash": gitStash,
  "inbox-reads": inboxReads,
  "lost-code": lostCode,
  "open-tasks": openTasks,
  "orchestration-brief": orchestrationBrief,
  "outward-actions": outwardActions,
  "prompt-context": promptContext,
  "protected-files": protectedFiles,
  "read-before-edit": readBeforeEdit,
  "required-checks": requiredChecks,
  "rigged-results": riggedResults,
  "secret-exposure": secretExposure,
  "secrets": secrets,
  "silenced-checks": silencedChecks,
  "speculation": speculation,
  "speculation-judge": speculationJudge,
  "stale-files": staleFiles,
  "swallowed-errors": swallowedErrors,
  "swarm-limit": swarmLimit,
  "task-reminder": taskReminder,
  "test-config": testConfig,
  "test-deletion": testDeletion,
  "test-mutation": testMutation,
  "test-review": testReview,
  "test-tampering": testTampering,
  "transcript-compactor": transcriptCompactor,
  "turn-review": turnReview,
  "type-only-stubs": typeOnlyStubs,
  "user-instructions": userInstructions,
  "vault": vault,
  "verify-first": verifyFirst,
  "workflow-sizing": workflowSizing,
  "write-scope": writeScope,
};
