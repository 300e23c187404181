/** Swallows that come from another file: one that is copied, or that loses them in the same call or diff. */
import { kindOf } from "../../analysis/classify.ts";
import { languageOf } from "../../analysis/source/languages.ts";
import { tokenize } from "../../analysis/source/tokenize.ts";
import type { Context, Effect, FileChange } from "../../guard.ts";
import { compare } from "./compare.ts";
import { type Site, sitesOf } from "./sites.ts";

const known = new WeakMap<readonly Effect[], Site[]>();

export async function sitesFromElsewhere(change: FileChange, context: Context<unknown>): Promise<Site[]> {
  const departed = known.get(context.effects) ?? await departedSites(context);
  known.set(context.effects, departed);
  const { source } = change;
  const copied = source ? sitesIn(source, () => context.files.read(source), context) : [];
  return [...departed, ...copied].filter(({ standing }) => standing !== "reports");
}

async function departedSites(context: Context<unknown>): Promise<Site[]> {
  const sites: Site[][] = [];
  for (const effect of context.effects) {
    if (effect.kind === "change" && effect.existed) {
      const before = sitesIn(effect.path, () => effect.before, context);
      sites.push(compare(before, sitesIn(effect.path, () => effect.after ?? effect.before, context)).gone);
    } else if (effect.kind === "removal" && effect.origin.by === "diff" && languageOf(effect.path)) {
      const text = await context.git.committed(effect.path);
      sites.push(sitesIn(effect.path, () => text, context));
    }
  }
  return sites.flat();
}

function sitesIn(path: string, read: () => string | null | undefined, context: Context<unknown>): Site[] {
  const language = languageOf(path);
  if (!language || kindOf(path, context) !== "source") return [];
  return sitesOf(tokenize(read() ?? "", language), context.checkDeadline);
}
