/** Claude Code's tool calls as host-neutral actions. Events and transcripts share this table. */
import { asFields, asList, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Action, EditAction, Task } from "../../guards/guard.ts";
import { EventError, requiredText } from "../adapter.ts";
import { search } from "../search.ts";

/** What the client does when it is told to leave a worktree and discard its changes. */
const DISCARD_WORKTREE =
  'git worktree remove --force "$(git rev-parse --show-toplevel)" && git branch -D "$(git branch --show-current)"';

const TOOLS: Record<string, (input: Fields) => Action> = {
  Bash: (input) => ({ kind: "shell", dialect: "bash", script: requiredText(input, "command") }),
  PowerShell: (input) => ({ kind: "shell", dialect: "powershell", script: requiredText(input, "command") }),
  // A monitor may watch a socket instead of running a command.
  Monitor: (input) => input.command === undefined ? { kind: "other" } : TOOLS.Bash(input),
  ExitWorktree: ({ action, discard_changes: discards }) =>
    action === "remove" && discards === true ? TOOLS.Bash({ command: DISCARD_WORKTREE }) : { kind: "other" },
  Read: (input) => ({ kind: "read", path: asText(input.file_path) ?? "" }),
  Grep: ({ pattern, path, glob, output_mode: mode }) => search(pattern, path, glob, mode === "content"),
  Write: (input) => ({
    kind: "write",
    path: requiredText(input, "file_path"),
    content: requiredText(input, "content"),
  }),
  Edit: (input) => edit(input, [input]),
  MultiEdit: (input) => {
    if (!Array.isArray(input.edits)) throw new EventError("`edits` is missing or is not a list");
    return edit(input, input.edits.map(asFields));
  },
  NotebookEdit: (input) => ({
    kind: "notebook",
    path: requiredText(input, "notebook_path"),
    cellId: asText(input.cell_id),
    edit: input.edit_mode === "insert" || input.edit_mode === "delete" ? input.edit_mode : "replace",
    source: asText(input.new_source) ?? "",
  }),
  Agent: spawn,
  Task: spawn,
  Workflow: (input) => ({
    kind: "workflow",
    script: asText(input.script),
    scriptPath: asText(input.scriptPath),
  }),
  WebFetch: (input) => ({ kind: "fetch", url: asText(input.url) ?? "" }),
  SubagentHandback: (input) => ({ kind: "report", text: asText(input.message) ?? "" }),
  StructuredOutput: () => ({ kind: "report", text: "", structured: true }),
  TodoWrite: (input) => ({
    kind: "tasks",
    replace: true,
    tasks: asList(input.todos).map((todo, index) => ({ id: `${index + 1}`, ...task(asFields(todo)) })),
  }),
  TaskCreate: (input) => ({ kind: "tasks", replace: false, tasks: [{ status: "pending", ...task(input) }] }),
  TaskUpdate: (input) => ({ kind: "tasks", replace: false, tasks: [task(input)] }),
};

export function isKnownTool(tool: string): boolean {
  return Object.hasOwn(TOOLS, tool);
}

/** Throws `EventError` when the input lacks what the tool needs. */
export function actionOf(tool: string, input: Fields): Action {
  return lookUp(TOOLS, tool)?.(input) ?? { kind: "other" };
}

function edit(input: Fields, edits: Fields[]): EditAction {
  const replacements = edits.map((one) => ({
    old: requiredText(one, "old_string"),
    new: requiredText(one, "new_string"),
    all: one.replace_all === true || one.replace_all === "true",
  }));
  return { kind: "edit", path: requiredText(input, "file_path"), replacements, looseness: "quotes" };
}

function spawn(input: Fields): Action {
  return {
    kind: "spawn",
    agentType: asText(input.subagent_type) ?? "",
    model: asText(input.model),
    prompt: asText(input.prompt) ?? "",
    isolation: asText(input.isolation),
  };
}

/** Only the fields that the call sets, so that an update leaves the others alone. */
function task(input: Fields): Partial<Task> {
  const ids = (value: unknown) => Array.isArray(value) ? value.map(String) : undefined;
  const fields = {
    id: (input.taskId ?? input.id)?.toString(),
    subject: asText(input.subject ?? input.content),
    status: asText(input.status),
    owner: asText(input.owner),
    priority: asText(input.priority ?? asFields(input.metadata).priority),
    blockedBy: ids(input.addBlockedBy ?? input.blockedBy),
    blocks: ids(input.addBlocks),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}
