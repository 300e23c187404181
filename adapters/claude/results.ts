/** How a call ended, from the rows that follow it in a Claude Code transcript. */
import { asFields, asList, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { CallResult } from "../../guards/guard.ts";

export interface Recorded {
  result: CallResult;
  /** The id of the background task that the call became. */
  backgroundId?: string;
  /** The id that a task was given. */
  taskId?: string;
  /** What the user answered, by question. */
  answers?: unknown;
}

/** Older versions say only in words that a call never ran. */
const REFUSAL =
  /^(?:<tool_use_error>|PreToolUse:|The user doesn't want to|Permission (?:to use|for this)|Claude requested permissions|This command requires approval|Hook PreToolUse|\w+ operation blocked by hook)/;
const INTERRUPTION = /^(?:Exit code \d+\n)?(?:\[Request interrupted|Interrupted by user)/;
const BACKGROUND = /^Command (?:running in|[^\n]{0,80} the) background (?:with ID: |\(ID: )([\w-]+)/m;
const OUTPUT_FILE = /Output is being written to: ([^\n]{1,500}?\.output)/;
const SAVED_FILE = /^<persisted-output>\n[^\n]{0,80}saved to: ([^\n]+)/;
const TRUNCATION = /\.\.\. \[\d+ (?:characters|lines) truncated\] \.\.\.|\[output truncated/;

const FINAL_STATUS: Record<string, CallResult["status"]> = {
  completed: "ok",
  failed: "failed",
  killed: "interrupted",
  stopped: "interrupted",
};

/** The text of a message's or a result's content, which is a string or a list of blocks. */
export function textOf(content: unknown): string {
  return asText(content) ?? asList(content).flatMap((block) => asText(asFields(block).text) ?? []).join("\n");
}

export function readResult(block: Fields, row: Fields): Recorded {
  const shown = textOf(block.content);
  const details = asFields(row.toolUseResult);
  // Most results are long, and a plain search rules them out faster than a pattern does.
  const mayRunOn = (!details.stdout || shown.startsWith("Command ")) && shown.includes(" background ");
  const isTruncated = shown.includes(" truncated") && TRUNCATION.test(shown);
  const backgroundId = asText(details.backgroundTaskId) ??
    (mayRunOn ? BACKGROUND.exec(shown.slice(-2000))?.[1] : undefined);
  const savedAt = asText(details.persistedOutputPath ?? details.backgroundOutputPath) ??
    SAVED_FILE.exec(shown)?.[1] ?? (backgroundId && OUTPUT_FILE.exec(shown.slice(-2000))?.[1]);

  const result: CallResult = { status: statusOf(block, row, shown, backgroundId), output: shown };
  if (savedAt) Object.assign(result, { savedAt, output: asText(details.stdout) ?? shown });
  if (savedAt || backgroundId || isTruncated) result.cut = true;
  const original = originalIn(details);
  if (original !== undefined) result.original = original;
  const taskId = asFields(details.task).id?.toString() ?? /^Task #(\w+) created/.exec(shown)?.[1];
  return { result, backgroundId, taskId, answers: details.answers };
}

function originalIn({ type, originalFile, file }: Fields): CallResult["original"] {
  if (type === "create") return null;
  const { content, startLine, numLines, totalLines } = asFields(file);
  return startLine === 1 && numLines === totalLines ? asText(content) : asText(originalFile) || undefined;
}

function statusOf(block: Fields, row: Fields, shown: string, backgroundId?: string): CallResult["status"] {
  const details = asFields(row.toolUseResult);
  if (asFields(row.permissionDecision).decision === "reject") return "refused";
  if (details.interrupted === true) return "interrupted";
  if (block.is_error === true) {
    if (INTERRUPTION.test(shown)) return "interrupted";
    return REFUSAL.test(shown) ? "refused" : "failed";
  }
  const launched = details.status === "async_launched" || shown.startsWith("Async agent launched");
  return backgroundId || launched ? "running" : "ok";
}

/** The text of the first element of that name in a notification or a poll. */
export function element(text: string, name: string): string | undefined {
  const start = text.indexOf(`<${name}>`);
  const end = text.indexOf(`</${name}>`, start);
  return start < 0 || end < 0 ? undefined : text.slice(start + name.length + 2, end);
}

/** What a notification, or a poll of a background task, says of its end. Undefined while it still runs. */
export function finalStatus(text: string): CallResult["status"] | undefined {
  const status = lookUp(FINAL_STATUS, element(text, "status") ?? "");
  const code = element(text, "exit_code") ?? /exit code (\d+)\)?$/.exec(element(text, "summary") ?? "")?.[1];
  return status === "ok" && Number(code ?? 0) !== 0 ? "failed" : status;
}
