import { kindOf } from "../analysis/files/classify.ts";
import { globs } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";
import { isHandoverNote, isLinked, isOwnFile, NOTES_FOLDER } from "./delegate-edits/own-files.ts";

const DELEGATE = "Hand the edit to a subagent, and check its result. " +
  "If the user asked you to edit directly, they can run `interlock skip delegate-edits`.";

export default defineGuard({
  id: "delegate-edits",
  summary: "Has the coordinator hand edits to subagents.",
  details:
    `In the session that a person drives, this blocks the editing tools, and shell writes to source and tests.

The coordinator keeps its own files: \`CLAUDE.md\`, \`AGENTS.md\`, \`GEMINI.md\`, \`PLAN.md\`, \`plan.md\`, \`STATE.json\`,
\`CONTINUE-HERE.md\` and \`*.continue-here.md\` at the root; \`.claude/\`, \`.omc/\` and \`${NOTES_FOLDER}/\`; the host's plan
and memory files; temporary files; and hand-over notes that already exist. In plan mode it may write anything that is
not source. Such a name does not count when it is a symlink, lies behind one, or has several hard links.`,
  mode: "on",
  selections: ["coordinator"],
  options: {
    allow: globs([], "Globs for more files that the coordinator may edit."),
  },
  on: {
    change(change, context) {
      const { event, project, host, options } = context;
      if (event.role !== "coordinator") return;
      const { path } = change;
      const isSource = ["source", "test"].includes(kindOf(path, context));
      if (change.origin.by === "shell" && !isSource) return;

      const relative = project.locate(path)?.relative;
      const isNote = relative !== undefined && isHandoverNote(relative);
      const allowed = isOwnFile(path, options.allow, context) ||
        isNote && change.existed ||
        event.planMode && !isSource ||
        project.placeOf(path) === "temp" ||
        host.isScratchpad(path, context);
      if (allowed && !isLinked(change, context)) return;

      if (allowed) {
        const message = "This name is a link, so the coordinator's edit would also change another file.";
        return { kind: "objection", grade: "block", message, hint: DELEGATE, path: change.spelled };
      }
      if (isNote) {
        const message = "A new hand-over note belongs in the notes folder.";
        return {
          kind: "objection",
          grade: "block",
          message,
          hint: `Write it to ${notePath(context)}.`,
          path,
        };
      }
      return {
        kind: "objection",
        grade: "block",
        message: "The coordinator does not edit files itself.",
        hint: DELEGATE,
        path,
      };
    },
  },
});

function notePath({ event, now }: Context<unknown>): string {
  const day = new Date(now()).toISOString().slice(0, 10);
  const session = event.session.replace(/\W/g, "").slice(0, 8) || "session";
  return `${NOTES_FOLDER}/${day}/${session}-handover.md`;
}
