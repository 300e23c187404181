/** A Claude Code session on a scratch project, with a transcript that grows as the host's does. */
import { callRows, promptRows } from "../../adapters/claude/synthetic-transcript.ts";
import { asFields, parseJson } from "../../guards/shared/values.ts";
import { eventOf, hook } from "./run.ts";

export class Session {
  #serial = 0;

  constructor(scratch, id = "test") {
    this.scratch = scratch;
    this.fields = { session_id: id, transcript_path: `${scratch.home}/${id}.jsonl`, cwd: scratch.root };
  }

  event(name, fields) {
    return eventOf(this.scratch, name, { ...this.fields, ...fields });
  }

  send(name, fields) {
    return hook(this.event(name, fields), this.scratch);
  }

  #record(rows) {
    const lines = rows.map((row) => `${JSON.stringify({ cwd: this.fields.cwd, ...row })}\n`);
    Deno.writeTextFileSync(this.fields.transcript_path, lines.join(""), { append: true });
  }

  /** Begins a turn without the hook hearing of it. */
  unheardPrompt(text = "Do the task.") {
    this.fields.prompt_id = `prompt-${++this.#serial}`;
    this.#record(promptRows(this.fields.prompt_id, text));
  }

  prompt(text = "Do the task.") {
    this.unheardPrompt(text);
    return this.send("UserPromptSubmit", { prompt: text });
  }

  /** A call that only the transcript shows. `result` is the files that it leaves, or a function that does its work. */
  async unheardCall(tool, input, result = {}, id = `call-${++this.#serial}`) {
    await (typeof result === "function" ? result() : this.scratch.write(result));
    this.#record(callRows(id, tool, input, "", false));
  }

  async call(tool, input, result) {
    const id = `call-${++this.#serial}`;
    const reply = await this.send("PreToolUse", { tool_name: tool, tool_input: input, tool_use_id: id });
    await this.unheardCall(tool, input, result, id);
    return reply;
  }

  bash(command, result) {
    return this.call("Bash", { command }, result);
  }

  /** The agent runs git, and git really runs. */
  git(...args) {
    return this.bash(`git ${args.join(" ")}`, () => this.scratch.git(...args));
  }

  /** The agent runs a program, which leaves these files. */
  script(files) {
    return this.bash("python tool.py", files);
  }

  write(name, content) {
    return this.call("Write", { file_path: `${this.scratch.root}/${name}`, content }, { [name]: content });
  }

  edit(name, old, fresh) {
    const path = `${this.scratch.root}/${name}`;
    const result = { [name]: Deno.readTextFileSync(path).replace(old, fresh) };
    return this.call("Edit", { file_path: path, old_string: old, new_string: fresh }, result);
  }

  /** What the agent is sent back with, and what the user is told. Each is "" when there is nothing. */
  async stop(fields) {
    const { stdout } = await this.send("Stop", { last_assistant_message: "Done.", ...fields });
    const { reason = "", systemMessage = "" } = asFields(parseJson(stdout));
    return { block: reason, note: systemMessage };
  }
}
