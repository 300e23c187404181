/** Archives a session's transcript, and prunes it. It never gets shorter without a complete archive. */
import type { Compaction } from "../../adapters/adapter.ts";
import { HOSTS } from "../../adapters/hosts.ts";
import { joinPath, resolvePath } from "../../guards/analysis/paths.ts";
import { HOUR } from "../../guards/analysis/time.ts";
import { attempt } from "../../guards/analysis/values.ts";
import type { Context, Services } from "../../guards/guard.ts";
import { sessionName } from "../state.ts";
import { chunksOf, linesOf, publish } from "./archive/streams.ts";

export default function (context: Context): Services["archive"] {
  const { event, files, home } = context;
  const path = event.transcriptPath && files.real(resolvePath(event.cwd, event.transcriptPath, home));
  const transcript = path && files.stat(path)?.kind === "file" ? path : undefined;
  return {
    save: (keep) => Promise.resolve(transcript && archive(transcript, keep, context)),
    async prune(keep, minLines) {
      const format = await HOSTS[context.host.name]?.compaction?.();
      if (!transcript || !format) return false;
      const before = Deno.statSync(transcript);
      const cut = findCut(transcript, minLines, format, context);
      if (!cut) return false;

      const copy = archive(transcript, keep, context);
      const summary = new TextEncoder().encode(`${cut.summary}\n`);
      const kept = [chunksOf(copy, 0, cut.firstLineEnd), [summary], chunksOf(copy, cut.summaryEnd)];
      // A row that the host appended meanwhile is not in the archive, so then the transcript stays as it is.
      const isArchived = () => {
        const now = Deno.statSync(transcript);
        return now.size === before.size && Deno.statSync(copy).size === before.size &&
          now.mtime?.getTime() === before.mtime?.getTime();
      };
      return publish(transcript, (before.mode ?? 0o600) & 0o777, kept, isArchived);
    },
  };
}

/** Where the first line and the last summary end. Undefined when the file is short or there is nothing to drop. */
function findCut(transcript: string, minLines: number, format: Compaction, { checkDeadline }: Context) {
  let [lines, firstLineEnd] = [0, 0];
  let cut: { firstLineEnd: number; summary: string; summaryEnd: number } | undefined;
  for (const { text, end } of linesOf(transcript)) {
    checkDeadline();
    if (++lines === 1) firstLineEnd = end;
    const summary = lines > 2 ? format.summaryAsFirstRow(text) : undefined;
    if (summary !== undefined) cut = { firstLineEnd, summary, summaryEnd: end };
  }
  return lines >= minLines ? cut : undefined;
}

/** Gives the copy's path. Throws when it cannot be made, and then deletes no older copy. */
function archive(transcript: string, keep: number, { event, files, interlockHome, now }: Context): string {
  const folder = joinPath(interlockHome, `archive/${sessionName(event)}`);
  // Names sort by age, and the random end keeps two archives of one moment apart.
  const time = new Date(now()).toISOString().replace(/[-:]/g, "");
  const copy = joinPath(folder, `${time}-${crypto.randomUUID().slice(0, 8)}.jsonl`);
  publish(copy, 0o600, [chunksOf(transcript)]);

  const others = files.list(folder).map(({ name }) => joinPath(folder, name)).filter((path) => path !== copy);
  const surplus = others.filter((path) => path.endsWith(".jsonl")).reverse().slice(Math.max(0, keep - 1));
  const abandoned = others.filter((path) =>
    path.endsWith(".partial") && now() - (files.stat(path)?.modified ?? Infinity) > HOUR
  );
  for (const path of [...surplus, ...abandoned]) attempt(() => Deno.removeSync(path));
  return copy;
}
