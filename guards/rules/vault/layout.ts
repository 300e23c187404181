/** What a vault holds besides the note being judged: its templates and its feature records. */
import { type FrontMatter, readFrontMatter } from "../../analysis/files/front-matter.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { baseName, extensionOf, isInside, joinPath, relativeTo, resolvePath } from "../../shared/paths.ts";
import { escapeRegExp } from "../../shared/text.ts";
import { once } from "../../shared/memoize.ts";
import type { Context } from "../../guard.ts";

export type VaultContext = Context<
  { folder: string; templates: string; features: string; prefix: string; exempt: string[] }
>;

export interface Vault {
  templatesFolder: string;
  featuresFolder: string;
  /** Finds the ids of feature records in a text. */
  reference: RegExp;
  /** Each type's front matter. */
  templates(): Map<string, FrontMatter>;
  /** Each record's id by its path, as they will be after this call. */
  records(): Map<string, string | undefined>;
  /** In capitals: from the front matter, or else from the start of the file's name. */
  idOf(path: string, text: string): string | undefined;
}

/** The vault in which a path is a note. */
export function vaultOf(path: string, context: VaultContext): Vault | undefined {
  const { files, options } = context;
  const root = context.packageFolder ?? context.project.locate(path)?.root ?? context.project.root;
  const folder = files.real(resolvePath(root, options.folder, context.home));
  const relative = relativeTo(folder, path);
  if (!relative || matchesGlob([".*", ...options.exempt], relative)) return undefined;

  const templatePlaces = [root, folder].map((base) => files.real(resolvePath(base, options.templates)));
  if (templatePlaces.some((place) => isInside(place, path))) return undefined;
  const templatesFolder = templatePlaces.find((place) => files.stat(place)) ?? templatePlaces[0];
  const fromRoot = resolvePath(root, options.features);
  const featuresFolder = files.real(
    isInside(folder, fromRoot) ? fromRoot : resolvePath(folder, options.features),
  );

  const id = `${escapeRegExp(options.prefix.replace(/-$/, ""))}-\\d+`;
  const idOf = (path: string, text: string) =>
    (textOf(readFrontMatter(text), "id") || new RegExp(`^${id}`, "i").exec(baseName(path))?.[0])
      ?.toUpperCase();
  return {
    templatesFolder,
    featuresFolder,
    reference: new RegExp(`(?<![\\w-])${id}\\b`, "g"),
    idOf,
    templates: once(() => readTemplates(templatesFolder, context)),
    records: once(() =>
      new Map([...notesAfterCall(featuresFolder, context)].map(([path, text]) => [path, idOf(path, text)]))
    ),
  };
}

export function textOf(fields: FrontMatter | undefined, name: string): string {
  return [fields?.get(name) ?? ""].flat().join(", ");
}

function readTemplates(folder: string, context: VaultContext): Map<string, FrontMatter> {
  const templates = new Map<string, FrontMatter>();
  for (const [path, text] of notesAfterCall(folder, context)) {
    const fields = readFrontMatter(text) ?? new Map();
    const declared = textOf(fields, "type");
    if (declared && !templates.has(declared)) templates.set(declared, fields);
    templates.set(baseName(path).slice(0, -".md".length), fields);
  }
  return templates;
}

/** One call may write a record and a note that cites it, or rename a record. */
function notesAfterCall(folder: string, context: VaultContext): Map<string, string> {
  const notes = new Map(notesOnDisk(folder, context));
  const put = (path: string, text: string | undefined) => {
    if (text !== undefined && isInside(folder, path) && extensionOf(path) === "md") notes.set(path, text);
  };
  for (const effect of context.effects) {
    if (effect.kind === "change" && isInside(folder, effect.path)) put(effect.path, effect.after);
    if (effect.kind === "removal") notes.delete(effect.path);
    if (effect.kind === "move" && extensionOf(effect.from) === "md") {
      put(effect.to, notes.get(effect.from) ?? context.files.read(effect.from));
      notes.delete(effect.from);
    }
  }
  return notes;
}

function* notesOnDisk(folder: string, context: VaultContext): Generator<[path: string, text: string]> {
  for (const { name, kind } of context.files.list(folder)) {
    context.checkDeadline();
    const path = joinPath(folder, name);
    if (name.startsWith(".")) continue;
    if (kind === "folder") yield* notesOnDisk(path, context);
    else if (extensionOf(name) === "md") yield [path, context.files.read(path) ?? ""];
  }
}
