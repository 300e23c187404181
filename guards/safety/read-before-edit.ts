import { baseName, comparable, resolvePath, samePath } from "../shared/paths.ts";
import { isKnown } from "../shared/text.ts";
import { HOUR } from "../shared/time.ts";
import { count } from "../contract/options.ts";
import { type Call, type Command, type Context, defineGuard } from "../guard.ts";

type ReadContext = Context<{ keep_hours: number }>;
/** When each path was last read or written, in Unix milliseconds. */
type Seen = Record<string, number>;

const SEEN = "read-before-edit";

/** Some hosts have no reading tool, so their agents read with these. */
const PAGERS = new Set(["cat", "bat", "head", "tail", "nl", "less", "more", "sed", "type", "get-content"]);

export default defineGuard({
  id: "read-before-edit",
  summary: "Blocks editing a file that the session has not read.",
  details: `Blocks an editing tool on an existing file until the session has read it, with the host's reading
tool or with a command such as \`cat\`. New files pass, and so do files that the session wrote. Reads in the
transcript count too, so the guard works in a resumed session or when it is switched on midway.

Shell writes are not judged, and reading part of a file counts as reading it.`,
  mode: "on",
  selections: ["vault", "strict"],
  options: { keep_hours: count(24, "How long the record of a read is kept.") },
  on: {
    read: ({ path }, context) => remember([path], context),
    edited: ({ path, removed }, context) => remember(removed ? [] : [path], context),
    ran: ({ commands, result }, context) =>
      remember(
        result.status === "failed" ? [] : commands.flatMap((one) => filesShown(one, context)),
        context,
      ),

    async change({ path, existed, origin }, context) {
      if (origin.by !== "tool" || !existed || !context.files.stat(path)?.size) return;
      if (comparable(path) in recent(context.session.read<Seen>(SEEN, {}), context)) return;
      if (await transcriptShows(path, context)) return;
      return {
        kind: "objection",
        grade: "block",
        message: "This file has not been read in this session.",
        hint: "Read the file first, then make the edit.",
        path,
      };
    },
  },

  /** No later event says what a shell command wrote, so that is noted as the command is let through. */
  observe(outcome, context) {
    const written = context.effects.filter((effect) => effect.kind === "change")
      .filter(({ origin, how, existed }) => origin.by === "shell" && (how === "overwrite" || !existed));
    return remember(outcome === "pass" ? written.map(({ path }) => path) : [], context);
  },
});

async function remember(paths: string[], context: ReadContext): Promise<void> {
  if (paths.length === 0) return;
  const added = Object.fromEntries(paths.map((path) => [comparable(path), context.now()]));
  await context.session.update<Seen>(SEEN, {}, (seen) => ({ ...recent(seen, context), ...added }));
}

function recent(seen: Seen, { now, options }: ReadContext): Seen {
  return Object.fromEntries(Object.entries(seen).filter(([, at]) => now() - at < options.keep_hours * HOUR));
}

function filesShown({ program, args, inputs, cwd }: Command, { files }: ReadContext): string[] {
  if (!PAGERS.has(program.toLowerCase())) return [];
  if (program === "sed" && args.some((arg) => /^-[A-Za-z]*i|^--in-place/.test(arg))) return [];
  return [...args, ...inputs].map((word) => resolvePath(cwd, word))
    .filter((path) => isKnown(path) && files.stat(path)?.kind === "file").map((path) => files.real(path));
}

async function transcriptShows(path: string, context: ReadContext): Promise<boolean> {
  const only: Call["action"]["kind"][] = ["read", "write", "edit", "insert", "notebook", "shell"];
  for (const entry of (await context.transcript())?.entries({ only }) ?? []) {
    context.checkDeadline();
    if (entry.kind !== "call" || entry.result?.status !== "ok") continue;
    const shown = await filesSeen(entry.call.action, entry.cwd ?? context.event.cwd, baseName(path), context);
    if (shown.some((file) => samePath(file, path))) return true;
  }
  return false;
}

/** Only a command that holds the name is worth analysing. */
async function filesSeen(
  action: Call["action"],
  cwd: string,
  name: string,
  context: ReadContext,
): Promise<string[]> {
  if ("path" in action) return [context.files.real(resolvePath(cwd, action.path, context.home))];
  if (action.kind !== "shell" || !action.script.includes(name)) return [];
  const { analyseShell } = await import("../analysis/shell/analyse.ts");
  const effects = await analyseShell(action, resolvePath(cwd, action.cwd ?? "."), context);
  return effects.flatMap((effect) => effect.kind === "command" ? filesShown(effect, context) : []);
}
