/** Archives a session's transcript, and prunes it. It never gets shorter without a complete archive. */
import type { TranscriptLine } from "../../adapters/adapter.ts";
import { HOSTS } from "../../adapters/hosts.ts";
import { baseName, joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { HOUR } from "../../guards/shared/time.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { Context, Services } from "../../guards/guard.ts";
import { sessionName } from "../state.ts";
import { chunksOf, DRAFT_ENDING, linesOf, publish } from "./archive/streams.ts";

/** An archive made for pruning is the only home of what was dropped, so rotation passes it over. */
const BEFORE_PRUNING = ".before-pruning.jsonl";

export default function (context: Context): Services["archive"] {
  const { event, files, home } = context;
  const path = event.transcriptPath && files.real(resolvePath(event.cwd, event.transcriptPath, home));
  const transcript = path && files.stat(path)?.kind === "file" ? path : undefined;
  return {
    save(keep) {
      if (!transcript) return Promise.resolve(undefined);
      const copy = archive(transcript, ".jsonl", context);
      rotate(copy, keep, context);
      return Promise.resolve(copy);
    },

    async prune(minLines) {
      const format = await HOSTS[context.host.name]?.compaction?.();
      if (!transcript || !format) return false;
      const before = Deno.statSync(transcript);
      const start = hasLines(transcript, minLines) && format.findStart(() => linesOf(transcript));
      // The first line stays in any case, so a start on the second leaves nothing to drop.
      if (!start || start.line.number <= 2) return false;

      const copy = archive(transcript, BEFORE_PRUNING, context);
      removeDrafts(parentOf(transcript), baseName(transcript), context);
      // A row that the host appended meanwhile is not in the archive, so then the transcript stays as it is.
      const isArchived = () => Deno.statSync(copy).size === before.size && isUnchanged(transcript, before);
      const mode = (before.mode ?? 0o600) & 0o777;
      const pruned = publish(transcript, mode, keptParts(copy, start), isArchived);
      if (!pruned) Deno.renameSync(copy, copy.replace(BEFORE_PRUNING, ".jsonl"));
      return pruned;
    },
  };
}

function hasLines(path: string, count: number): boolean {
  for (const { number } of linesOf(path)) if (number >= count) return true;
  return false;
}

function isUnchanged(path: string, before: Deno.FileInfo): boolean {
  const { size, mtime } = Deno.statSync(path);
  return size === before.size && mtime?.getTime() === before.mtime?.getTime();
}

/** The first line, the rewritten start, and all that follows it. */
function keptParts(path: string, start: { line: TranscriptLine; rewritten: string }): Iterable<Uint8Array>[] {
  const [first] = linesOf(path);
  const rewritten = new TextEncoder().encode(`${start.rewritten}\n`);
  return [chunksOf(path, 0, first.end), [rewritten], chunksOf(path, start.line.end)];
}

/** Gives the copy's path. Throws when it cannot be made whole. */
function archive(transcript: string, ending: string, context: Context): string {
  const folder = joinPath(context.interlockHome, `archive/${sessionName(context.event)}`);
  removeDrafts(folder, "", context);
  // Names sort by age, and the random end keeps two archives of one moment apart.
  const time = new Date(context.now()).toISOString().replace(/[-:]/g, "");
  const copy = joinPath(folder, `${time}-${crypto.randomUUID().slice(0, 8)}${ending}`);
  publish(copy, 0o600, [chunksOf(transcript)]);
  return copy;
}

/** Leaves `keep` ordinary archives. `newest` is one of them, whatever the names of the others say. */
function rotate(newest: string, keep: number, { files }: Context): void {
  const folder = parentOf(newest);
  const older = files.list(folder).map(({ name }) => joinPath(folder, name))
    .filter((path) => path !== newest && path.endsWith(".jsonl") && !path.endsWith(BEFORE_PRUNING));
  for (const path of older.reverse().slice(Math.max(0, keep - 1))) attempt(() => Deno.removeSync(path));
}

/** Removes what a killed process left of the files whose names begin with `prefix`. */
function removeDrafts(folder: string, prefix: string, { files, now }: Context): void {
  for (const { name } of files.list(folder)) {
    if (!name.startsWith(prefix) || !name.endsWith(DRAFT_ENDING)) continue;
    const path = joinPath(folder, name);
    if (now() - (files.stat(path)?.modified ?? Infinity) > HOUR) attempt(() => Deno.removeSync(path));
  }
}
