/** Archives a session's transcript, and prunes it. It never gets shorter without a complete archive. */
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
      const start = hasLines(transcript, minLines) && format.findStart(() => linesOf(transcript));
      // The first line stays in any case, so a start on the second leaves nothing to drop.
      if (!start || start.line.number <= 2) return false;

      const copy = archive(transcript, keep, context);
      const [first] = linesOf(copy);
      const rewritten = new TextEncoder().encode(`${start.rewritten}\n`);
      const kept = [chunksOf(copy, 0, first.end), [rewritten], chunksOf(copy, start.line.end)];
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

function hasLines(path: string, count: number): boolean {
  for (const { number } of linesOf(path)) if (number >= count) return true;
  return false;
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
