/** Turns an example's steps into Claude Code's events and transcript rows. */
import { joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import type { Fields } from "../../guards/shared/values.ts";
import type { ExampleProject, Row, StepEvent } from "../examples.ts";
import { callRows, messageRows, promptRows } from "./synthetic-transcript.ts";

const SESSION = "example";

export function startSession(scratch: ExampleProject): (step: StepEvent) => Fields {
  const folder = joinPath(scratch.home, ".claude/projects/project");
  let serial = 0;
  let turn = 1;

  return (step) => {
    const agentId = step.subagent === undefined ? undefined : `a-${step.subagent}`;
    const main = joinPath(folder, `${SESSION}.jsonl`);
    const own = agentId ? joinPath(folder, `${SESSION}/subagents/agent-${agentId}.jsonl`) : main;
    const rows = (step.transcript ?? []).flatMap((row) => rowsOf(row, `toolu_${++serial}`));
    Deno.mkdirSync(parentOf(own), { recursive: true });
    Deno.writeTextFileSync(
      own,
      rows.map((row) => `${JSON.stringify({ cwd: scratch.root, ...row })}\n`).join(""),
      {
        append: true,
      },
    );

    if (step.prompt !== undefined) turn++;
    const event: Fields = {
      session_id: SESSION,
      transcript_path: main,
      cwd: scratch.root,
      prompt_id: `turn-${turn}`,
      permission_mode: "default",
      agent_id: agentId,
      agent_type: step.subagent,
      ...ownFields(step, scratch, `toolu_${++serial}`, own),
      ...step.fields,
    };
    if (step.stop !== undefined) turn++;
    return Object.fromEntries(Object.entries(event).filter(([, value]) => value !== null));
  };
}

function ownFields(step: StepEvent, scratch: ExampleProject, id: string, transcript: string): Fields {
  if (step.event !== undefined) return { hook_event_name: step.event };
  if (step.prompt !== undefined) return { hook_event_name: "UserPromptSubmit", prompt: step.prompt };
  if (step.stop !== undefined) {
    const stop = { hook_event_name: "Stop", stop_hook_active: false, last_assistant_message: step.stop };
    if (step.subagent === undefined) return stop;
    return { ...stop, hook_event_name: "SubagentStop", agent_transcript_path: transcript };
  }

  const [name, input] = callOf(step, (path) => resolvePath(scratch.root, path, scratch.home));
  const call = { tool_name: name, tool_input: input, tool_use_id: id };
  if (step.failed !== undefined) {
    return { hook_event_name: "PostToolUseFailure", ...call, error: step.failed };
  }
  if (step.after === undefined) return { hook_event_name: "PreToolUse", ...call };
  if (step.write) scratch.write({ [step.write.path]: step.write.content });
  return { hook_event_name: "PostToolUse", ...call, tool_response: { stdout: step.after ?? "" } };
}

function callOf(
  { bash, powershell, edit, write, read, tool }: StepEvent,
  full: (path: string) => string,
): [string, unknown] {
  if (bash !== undefined) return ["Bash", { command: bash }];
  if (powershell !== undefined) return ["PowerShell", { command: powershell }];
  if (read !== undefined) return ["Read", { file_path: full(read) }];
  if (write) return ["Write", { file_path: full(write.path), content: write.content }];
  if (edit) {
    const { path, old, all = false } = edit;
    return ["Edit", { file_path: full(path), old_string: old, new_string: edit.new, replace_all: all }];
  }
  if (tool) return [tool.name, tool.input ?? {}];
  throw new Error("A step sends no event");
}

function rowsOf(row: Row, id: string): Fields[] {
  if ("row" in row) return [row.row];
  if ("prompt" in row) return promptRows(id, row.prompt);
  if ("say" in row) return messageRows(id, row.say, row.model);
  return callRows(id, row.tool, row.input ?? {}, row.output ?? "", row.error ?? false);
}
