/** The calls in a Codex rollout, and how they ended. */
import {
  asFields,
  asList,
  asText,
  attempt,
  type Fields,
  lookUp,
  parseJson,
} from "../../guards/shared/values.ts";
import type { CallResult, Entry, ShellAction } from "../../guards/guard.ts";
import { requiredText } from "../adapter.ts";
import { NATIVE_SHELL, recordedCall, type Tools } from "../common.ts";

/** What later rows said about calls that the backward scan has not reached yet. */
export interface Later {
  /** The ids of calls that have an item. */
  itemised: Set<unknown>;
  /** What the model was told, by call id. */
  outputs: Map<unknown, string>;
  /** What polling a long command showed, by the number of its shell session. */
  polls: Map<string, CallResult>;
}

const shell = (input: Fields) => ({ ...shellOf(input.cmd ?? input.command), cwd: asText(input.workdir) });

/** The model's own tools. Hooks get other names for them. */
const TOOLS: Tools = {
  exec_command: shell,
  shell_command: shell,
  shell,
  apply_patch: (input) => ({ kind: "patch", text: requiredText(input, "input") }),
  spawn_agent: (input) => ({ kind: "spawn", agentType: "", prompt: asText(input.message) ?? "" }),
};

const PATCH_VERBS: Record<string, string> = { add: "Add", delete: "Delete" };
const PATCH_ENDINGS: Record<string, CallResult["status"]> = { declined: "refused", failed: "failed" };

const TRUNCATION = /\.\.\. command output truncated |…\d+ (?:tokens|chars) truncated…|\[\.\.\. omitted \d+ /;
const EXIT_CODE = /^(?:Exit code:|Process exited with code) (-?\d+)$/m;
const SESSION = /^Process running with session ID (\d+)$/m;
const REFUSAL =
  /^(?:Command blocked by|Tool call blocked by|apply_patch verification failed|.{0,40}\brejected\b)/;

export function commandItem(item: Fields): Entry {
  const { id, command, status, exit_code: code } = item;
  const output = asText(item.aggregated_output) ?? "";
  const cwd = folderOf(asText(item.cwd) ?? "");
  return {
    kind: "call",
    call: { id: asText(id), tool: "Bash", input: { command }, action: shellOf(command) },
    ...cwd && { cwd },
    result: {
      status: status === "declined" ? "refused" : statusOf(code),
      output,
      cut: TRUNCATION.test(output),
    },
  };
}

/** The item holds what changed, not the patch, so this writes a patch with the same effect. */
export function fileChangeItem({ id, changes, status, stdout }: Fields): Entry {
  const sections = Object.entries(asFields(changes)).map(([path, change]) => {
    const { type, move_path: movedTo, unified_diff: diff, content } = asFields(change);
    const body = type === "add"
      ? asText(content)?.replace(/[^\n]*\n|[^\n]+/g, "+$&")
      : asText(diff)?.replace(/^@@ .*/gm, "@@");
    const verb = lookUp(PATCH_VERBS, String(type)) ?? "Update";
    return `*** ${verb} File: ${path}\n${movedTo ? `*** Move to: ${movedTo}\n` : ""}${body ?? ""}\n`
      .replace(/\n\n$/, "\n");
  });
  const text = `*** Begin Patch\n${sections.join("")}*** End Patch\n`;
  return {
    kind: "call",
    call: { id: asText(id), tool: "apply_patch", input: changes, action: { kind: "patch", text } },
    result: {
      status: lookUp(PATCH_ENDINGS, String(status)) ?? "ok",
      output: asText(stdout) ?? "",
    },
  };
}

export function modelCall(payload: Fields, later: Later): Entry | undefined {
  const id = asText(payload.call_id) ?? "";
  const input = asFields(parseJson(asText(payload.arguments) ?? "") ?? { input: payload.input });
  const call = recordedCall(id, asText(payload.name) ?? "", input, TOOLS);
  const told = later.outputs.get(id);
  later.outputs.delete(id);
  // `exec` is the script from which the model calls tools. Where items are kept, each of those calls has its own.
  if (call.tool === "exec" && later.itemised.size > 0) return undefined;
  if (later.itemised.has(id) && call.action.kind !== "spawn") return undefined;
  if (told === undefined) return { kind: "call", call };

  const { result, session = `${input.session_id}` } = readOutput(told);
  const polled = later.polls.get(session);
  later.polls.delete(session);
  const whole = polled
    ? { ...polled, output: result.output + polled.output, cut: result.cut || polled.cut }
    : result;
  if (call.tool !== "write_stdin") return { kind: "call", call, result: whole };
  later.polls.set(session, whole);
}

/** An output is a few lines of status, `Output:`, and the text. */
function readOutput(told: string): { result: CallResult; session?: string } {
  const [status, ...rest] = told.split("\nOutput:\n");
  const output = rest.length > 0 ? rest.join("\nOutput:\n") : told;
  const code = EXIT_CODE.exec(status)?.[1];
  const session = SESSION.exec(status)?.[1];
  const ending = code === undefined && REFUSAL.test(told) ? "refused" : statusOf(code);
  return { result: { status: session ? "running" : ending, output, cut: TRUNCATION.test(output) }, session };
}

function statusOf(code: unknown): CallResult["status"] {
  if (code === undefined || code === null) return "unknown";
  return Number(code) === 0 ? "ok" : "failed";
}

/** A command is a script, or the words that start a program, which is nearly always a shell given a script. */
function shellOf(command: unknown): ShellAction {
  if (typeof command === "string") return { kind: "shell", dialect: NATIVE_SHELL, script: command };
  const words = asList(command).map(String);
  const [, shell] = /(?:^|[\\/])(\w{0,2}sh|powershell)(?:\.exe)?$/i.exec(words[0] ?? "") ?? [];
  if (shell && /^-(?:l?c|command)$/i.test(words.at(-2) ?? "")) {
    return { kind: "shell", dialect: /^p/i.test(shell) ? "powershell" : "bash", script: words.at(-1)! };
  }
  const script = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
  return { kind: "shell", dialect: "bash", script };
}

function folderOf(url: string): string | undefined {
  if (!url.startsWith("file:")) return url;
  return attempt(() => decodeURIComponent(new URL(url).pathname).replace(/^\/(?=[A-Za-z]:)/, ""));
}
