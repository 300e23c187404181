/** Reads Claude Code's transcripts. The format is internal and has changed, so every field is optional here. */
import { MB } from "../../guards/shared/limits.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { asFields, asList, asText, attempt, type Fields } from "../../guards/shared/values.ts";
import type { Call, CallResult, Entry, Scan, Transcript, World } from "../../guards/guard.ts";
import { NOT_TYPED, type StoredSession } from "../adapter.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { firstText, readableSize, rowsFromEnd } from "../jsonl.ts";
import { answersTo } from "../questions.ts";
import { element, finalStatus, readResult, type Recorded, textOf } from "./results.ts";
import { actionOf } from "./tools.ts";

/** Rows that open with their type and repeat the conversation or describe the client. They are most of a file. */
const BOOKKEEPING = /^\{"type": ?"(?:api-|file-history|progress|call-started|last-prompt|queue-operation)/;
/** Attachments other than these hold nothing of the conversation. */
const OTHER_ATTACHMENT = /"attachment": ?\{"type": ?"(?!hook_|queued_command|file")[\w-]+"/;
/** User rows that the client wrote, in versions with no field to say so. */
const CLIENT_TEXT =
  /^\s*(?:<(?:local-command-\w+|command-name|bash-\w+|system-reminder|user-prompt-submit-hook)>|\w+ hook feedback:|\[Request interrupted|This session is being continued)/;
/** What only this host's rows hold. */
const OWN_FIELD = /"(?:parentUuid|leafUuid|isSidechain)": ?|"type": ?"(?:api-request|queue-op|file-history)/;
/** Tools that fetch a background task's output. */
const POLLS = new Set(["BashOutput", "TaskOutput"]);

export function openTranscript(path: string): Transcript | undefined {
  const size = readableSize(path);
  if (size === undefined) return undefined;
  return {
    path,
    size,
    entries: (scan = {}) => entriesOf(path, scan),
    subagents: (since) =>
      agentFiles(`${path.replace(/\.jsonl$/, "")}/subagents`, since).flatMap((file) =>
        openTranscript(file) ?? []
      ),
  };
}

export function recognises(head: string): boolean {
  if (!/^\s*\{/.test(head)) return false;
  const hasMessage = /"type": ?"(?:user|assistant)"/.test(head) && /"role": ?"(?:user|assistant)"/.test(head);
  return hasMessage || OWN_FIELD.test(head);
}

/** A session's folder is named after the one in which it began, with `-` for punctuation, and cut when long. */
export function sessions(world: World): StoredSession[] {
  const { files, project } = world;
  const projects = joinPath(userFolder(HOSTS.claude, world), "projects");
  const prefix = project.root.replace(/[^A-Za-z0-9]/g, "-").slice(0, 100).toLowerCase();
  return files.list(projects).filter(({ name }) => name.toLowerCase().startsWith(prefix)).flatMap((folder) =>
    files.list(joinPath(projects, folder.name)).filter(({ name }) => /^(?!agent-).*\.jsonl$/.test(name))
      .map(({ name }) => {
        const path = `${projects}/${folder.name}/${name}`;
        return {
          id: name.slice(0, -".jsonl".length),
          path,
          cwd: firstText(path, "cwd") ?? firstText(path, "cwd", MB),
        };
      })
  );
}

function agentFiles(folder: string, since: number): string[] {
  return (attempt(() => [...Deno.readDirSync(folder)]) ?? []).flatMap(({ name, isDirectory }) => {
    const path = `${folder}/${name}`;
    if (isDirectory) return agentFiles(path, since);
    if (!/^agent-.*\.jsonl$/.test(name)) return [];
    return (attempt(() => Deno.statSync(path).mtime?.getTime()) ?? 0) >= since ? [path] : [];
  }).sort();
}

/** What later rows said about calls that the backward scan has not reached yet. */
interface Later {
  /** By call id. */
  results: Map<string, Recorded>;
  /** By call id or background task id. */
  endings: Map<string, Partial<CallResult>>;
  /** The output of a command that the user ran with `!`. */
  userOutput?: string;
}

function* entriesOf(path: string, { maxBytes, only }: Scan): Generator<Entry> {
  const later: Later = { results: new Map(), endings: new Map() };
  const ofAgent = /(?:^|[\\/])agent-[^\\/]*$/.test(path);
  const tasksOnly = only?.every((kind) => kind === "tasks");
  const rows = rowsFromEnd(path, {
    maxBytes,
    skipHead: (head) => BOOKKEEPING.test(head) || OTHER_ATTACHMENT.test(head),
    skipText: (text) =>
      tasksOnly === true && text.includes('"tool_use') && !/[Tt](?:ask|odo)|"is_error": ?true/.test(text),
  });
  for (const row of rows) {
    if (row === "cut") return yield { kind: "cut" };
    // The oldest versions keep a subagent's rows among the parent's. Only its calls are the parent's business.
    const foreign = row.isSidechain === true && !ofAgent && row.agentId === undefined;
    const at = Date.parse(asText(row.timestamp) ?? "") || undefined;
    for (const entry of readRow(row, later).reverse()) {
      const wanted = entry.kind === "call" ? only?.includes(entry.call.action.kind) ?? true : !foreign;
      if (wanted) yield { ...entry, at };
    }
  }
}

function readRow(row: Fields, later: Later): Entry[] {
  if (row.type === "assistant") return fromAgent(row, later);
  if (row.type === "user") return fromUser(row, later);
  if (row.type === "attachment") return context(attachedText(asFields(row.attachment)), later);
  return row.subtype === "compact_boundary" ? [{ kind: "compaction" }] : [];
}

function fromAgent(row: Fields, later: Later): Entry[] {
  const { content, model: named } = asFields(row.message);
  if (row.isApiErrorMessage === true || named === "<synthetic>") return [];
  const model = asText(named);
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : asList(content);
  return blocks.map(asFields).flatMap((block): Entry[] => {
    if (block.type === "tool_use") {
      const answers = later.results.get(asText(block.id) ?? "")?.answers;
      const entry = { ...callOf(block, later), cwd: asText(row.cwd), model };
      return [entry, ...answersTo(entry, answers)];
    }
    const text = block.type === "text" ? asText(block.text) : undefined;
    return text?.trim() ? [{ kind: "message", text, model }] : [];
  });
}

function callOf(block: Fields, later: Later): Extract<Entry, { kind: "call" }> {
  const id = asText(block.id) ?? "";
  const tool = asText(block.name) ?? "";
  const input = asFields(block.input);
  const call: Call = { id, tool, input, action: attempt(() => actionOf(tool, input)) ?? { kind: "other" } };
  const recorded = later.results.get(id);
  later.results.delete(id);
  if (!recorded) return { kind: "call", call };

  let { result } = recorded;
  if (call.action.kind === "tasks" && !call.action.replace && recorded.taskId) {
    call.action.tasks[0].id ??= recorded.taskId;
  }
  if (POLLS.has(tool)) notePoll(asText(input.task_id ?? input.bash_id) ?? "", result.output, later);
  // A monitor returns at once, with nothing to mark it as a background task.
  if (tool === "Monitor" && result.status === "ok") result = { ...result, status: "running", cut: true };
  if (result.status === "running") {
    result = { ...result, ...later.endings.get(recorded.backgroundId ?? ""), ...later.endings.get(id) };
  }
  return { kind: "call", call, result };
}

/** Each poll gives the output since the one before, so an earlier one goes in front. */
function notePoll(taskId: string, text: string, { endings }: Later): void {
  const ending = endings.get(taskId);
  const status = ending?.status ?? finalStatus(text);
  endings.set(taskId, { ...ending, ...status && { status }, output: `${text}\n${ending?.output ?? ""}` });
}

function fromUser(row: Fields, later: Later): Entry[] {
  const { content } = asFields(row.message);
  const results = asList(content).map(asFields).filter((block) => block.type === "tool_result");
  for (const block of results) later.results.set(asText(block.tool_use_id) ?? "", readResult(block, row));
  const text = textOf(content);
  if (results.length > 0 || !isPrompt(row, text)) {
    return userCommand(text, row, later) ?? context(text, later);
  }
  return [{ kind: "prompt", id: asText(row.promptId ?? row.uuid ?? row.timestamp) ?? "", text }];
}

function isPrompt(row: Fields, text: string): boolean {
  if (row.isMeta === true || row.isCompactSummary === true || row.rowSource === "hook") return false;
  const origin = asFields(row.origin).kind;
  if (origin !== undefined) return origin === "human";
  return row.promptSource !== "system" &&
    ![CLIENT_TEXT, NOT_TYPED].some((start) => start.test(text.slice(0, 200)));
}

/** A command that the user ran with `!` takes two rows, and its exit status is not kept. */
function userCommand(text: string, row: Fields, later: Later): Entry[] | undefined {
  if (text.startsWith("<bash-stdout>")) {
    later.userOutput = `${element(text, "bash-stdout") ?? ""}\n${element(text, "bash-stderr") ?? ""}`;
    return [];
  }
  const script = text.startsWith("<bash-input>") ? element(text, "bash-input") : undefined;
  if (script === undefined) return undefined;
  const result: CallResult = { status: "unknown", output: later.userOutput ?? "" };
  later.userOutput = undefined;
  const call: Call = { tool: "!", input: { script }, action: { kind: "shell", dialect: "bash", script } };
  return [{ kind: "call", call, cwd: asText(row.cwd), result }];
}

function attachedText({ type, prompt, content, stdout, blockingError }: Fields): string {
  if (type === "queued_command") return textOf(prompt);
  if (type === "file") return asText(asFields(asFields(content).file).content) ?? "";
  if (!asText(type)?.startsWith("hook_") || type === "hook_system_message") return "";
  const parts = [content ?? stdout, asFields(blockingError).blockingError].flat();
  return parts.flatMap((part) => asText(part) ?? []).join("\n");
}

function context(text: string, { endings }: Later): Entry[] {
  for (const notice of text.split("<task-notification>").slice(1)) {
    const status = finalStatus(notice);
    const savedAt = element(notice, "output-file");
    const key = element(notice, "tool-use-id") ?? element(notice, "task-id");
    if (status && key) endings.set(key, { status, ...savedAt && { savedAt }, ...endings.get(key) });
  }
  return text.trim() ? [{ kind: "context", text }] : [];
}
