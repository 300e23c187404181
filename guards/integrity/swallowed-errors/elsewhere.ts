/** Swallows that come from another file: one that is copied, or that loses them in the same call or diff. */
import { kindOf } from "../../analysis/files/classify.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Context, Effect, FileChange } from "../../guard.ts";
import { compare } from "./compare.ts";
import { type Site, sitesOf } from "./sites.ts";

export async function sitesFromElsewhere(change: FileChange, context: Context<unknown>): Promise<Site[]> {
  const { source } = change;
  const sites = [];
  for (const effect of context.effects.filter((other) => other !== change)) {
    sites.push(await sitesLostBy(effect, context));
  }
  if (source) sites.push(sitesIn(source, () => context.files.read(source), context));
  return sites.flat().filter(({ standing }) => standing !== "reports");
}

const sitesLostBy = memoizeWeak(async (effect: Effect, context: Context<unknown>): Promise<Site[]> => {
  if (effect.kind === "change" && effect.existed) {
    const before = sitesIn(effect.path, () => effect.before, context);
    return compare(before, sitesIn(effect.path, () => effect.after ?? effect.before, context)).gone;
  }
  if (effect.kind !== "removal" || effect.origin.by !== "diff" || !languageOf(effect.path)) return [];
  const text = await context.git.committed(effect.path);
  return sitesIn(effect.path, () => text, context);
});

function sitesIn(path: string, read: () => string | null | undefined, context: Context<unknown>): Site[] {
  const language = languageOf(path);
  if (!language || kindOf(path, context) !== "source") return [];
  return sitesOf(tokenize(read() ?? "", language), context.checkDeadline);
}
