import { matchesGlob } from "../shared/globs.ts";
import { isInside, relativeTo, resolvePath } from "../shared/paths.ts";
import { isKnown, quote, UNKNOWN } from "../shared/text.ts";
import { holding, list, loosening } from "../contract/options.ts";
import { type Context, defineGuard, type Finding, type Origin } from "../guard.ts";

type ScopeContext = Context<{ allow: string[] }>;

export default defineGuard({
  id: "write-scope",
  summary: "Keeps writes inside a list of folders.",
  details:
    `Blocks creating, writing, moving or removing anything outside the \`allow\` list, inside the project or out, by
an editing tool or by the shell. Paths are compared by whole segments with symlinks resolved, so \`src/\` does not
cover \`src-old/\`. In a linked worktree the list applies from that worktree's root.

The temporary folder and the host's plan and memory files stay writable. With an empty list the guard does
nothing. What a program writes of its own accord, such as a build's output, is not seen.`,
  mode: "on",
  selections: ["vault"],
  needsOptions: true,
  options: {
    allow: loosening(holding(
      "paths",
      list([], "The folders, files and globs that may be written: from the project's root, `~` or `/`."),
    )),
  },
  on: {
    change: ({ path, origin }, context) => judge("written", path, origin, context),
    removal: ({ path, origin }, context) => judge("removed", path, origin, context),
    move: ({ from, to, origin }, context) =>
      judge("moved", from, origin, context) ?? judge("written", to, origin, context),
    async command(command, context) {
      if (command.program !== "touch" && command.program !== "mkdir") return;
      const { readArguments } = await import("../shared/getopt.ts");
      const { operands } = readArguments(command.args, { valued: "d r t m date reference mode" });
      const paths = operands.map((word) => context.files.real(resolvePath(command.cwd, word, context.home)));
      return paths.filter((path) => !context.files.stat(path))
        .filter((path) => command.program === "touch" || !mayHoldAllowed(path, context))
        .flatMap((path) => judge("created", path, { by: "shell", command }, context) ?? []);
    },
  },
});

/** A folder is in scope when something in it could be. */
function mayHoldAllowed(folder: string, context: ScopeContext): boolean {
  return context.options.allow.some((entry) => mayCover(entry, `${folder}/${UNKNOWN}`, context));
}

function judge(verb: string, path: string, origin: Origin, context: ScopeContext): Finding | undefined {
  const { allow } = context.options;
  // The scope binds the agent. A diff also holds the work of people and package managers.
  if (allow.length === 0 || origin.by === "diff") return;
  if (context.project.placeOf(path) === "temp" || context.host.isScratchpad(path, context)) return;
  if (allow.some((entry) => mayCover(entry, path, context))) return;
  return {
    kind: "objection",
    grade: "block",
    message: `This is outside the write scope, so it cannot be ${verb}.`,
    hint: `Allowed: ${quote(allow.join(", "), 600)}, and the temporary folder. Work there, or ask the user ` +
      `to make this change or to widen the scope${context.configuredAt ? ` (${context.configuredAt})` : ""}.`,
    path,
  };
}

/** A path that only running the command could tell is covered unless its known start rules that out. */
function mayCover(entry: string, path: string, { project, files, home }: ScopeContext): boolean {
  const pattern = resolvePath(project.locate(path)?.root ?? project.root, entry, home);
  const folder = pattern.replace(/\/[^/]*[*?{].*/s, "");
  if (isKnown(path)) {
    if (folder === pattern) return isInside(files.real(folder), path);
    // The folder is no part of the glob, as its name may hold brackets.
    return matchesGlob([pattern.slice(folder.length)], relativeTo(folder || "/", path) ?? "");
  }
  const start = path.slice(0, path.lastIndexOf("/", path.indexOf(UNKNOWN)));
  return isInside(start, folder) || isInside(folder, start);
}
