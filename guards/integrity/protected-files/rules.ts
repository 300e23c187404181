/** The built-in rules: which paths are protected, and the proper route to changing each. */
import { isDerived } from "../../analysis/files/classify.ts";
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { managerOf } from "../../analysis/files/lock-files.ts";
import { baseName, comparable, isInside, relativeTo, resolvePath } from "../../shared/paths.ts";
import { isScratch } from "../../analysis/files/disposable.ts";
import { type ProtectedFilesContext, SWITCHING_OFF } from "./objection.ts";

export interface Rule {
  name: "interlock" | "git" | "environment" | "lock" | "migration";
  /** Completes "This changes …". */
  what: string;
  route: string;
}

const OWN_FILE = /^\.interlock(?:\.(?:ya?ml|jsonc)|-no-stash)$/;
const OWN_BINARY = /\/bin\/interlock(?:\.exe)?$|\0.*\b(?:which|command -v) interlock\b/;
const ENVIRONMENT = /^\.env(?:\.|$)/;
const TEMPLATE = /[.-](?:example|sample|template|dist|tpl|tmpl)(?:\.|$)|\.d\.ts$/;
const FIXTURE = /(?:^|\/)(?:_*fixtures?_*|testdata)\//;

const MIGRATIONS = /(?:^|\/)(?:migrations|db\/(?:migrate|migration|post_migrate)|alembic\/versions)(?:\/|$)/i;
/** What stands in or around a migrations folder without being a step that has been applied. */
const BESIDE_MIGRATIONS = new RegExp(
  "(?:^|/)(?:docs?|guides?|tests?|__tests__|spec|meta)/|\\.(?:mdx?|rst|txt|adoc|mako|ini)$|[._](?:test|spec)\\.\\w+$|" +
    "/(?:readme|\\.\\w+|(?:__init__|env|index|mod|embed|\\w*ModelSnapshot)\\.\\w+)$",
  "i",
);

export function isTemplate(path: string): boolean {
  const name = comparable(baseName(path));
  return name.includes("env") && TEMPLATE.test(name);
}

export function isMigration(relative: string): boolean {
  return MIGRATIONS.test(relative) && !BESIDE_MIGRATIONS.test(relative) && !isDerived(relative);
}

/** The rule that covers a path by its name. A migration still has to be a committed one. */
export function ruleFor(path: string, context: ProtectedFilesContext): Rule | undefined {
  if (isInterlocks(path, context)) {
    return { name: "interlock", what: "one of Interlock's own files", route: SWITCHING_OFF };
  }
  const relative = context.project.locate(path)?.relative;
  if (
    relative === undefined ? isScratch(path, context) : matchesConfiguredGlob(context.options.allow, relative)
  ) {
    return;
  }

  const name = comparable(baseName(path));
  if (/(?:^|\/)\.git(?:\/|$)/.test(comparable(relative ?? path))) {
    return {
      name: "git",
      what: "git's own data",
      route: "Use a git command, such as `git config`, or ask the user.",
    };
  }
  if (ENVIRONMENT.test(name) && !isTemplate(path) && context.files.stat(path)?.kind !== "folder") {
    return {
      name: "environment",
      what: "an environment file, which holds the user's live settings",
      route: "Put the variable in `.env.example`, and ask the user to set its value.",
    };
  }
  const manager = managerOf(path);
  if (manager && !isDerived(relative ?? "") && !FIXTURE.test(relative ?? "")) {
    return {
      name: "lock",
      what: "a lock file",
      route: `Change the manifest, and let ${manager} write the lock file.`,
    };
  }
  if (relative !== undefined && isMigration(relative)) {
    return {
      name: "migration",
      what: "a committed migration, which databases may have applied already",
      route: "Add a new migration instead.",
    };
  }
}

function isInterlocks(path: string, context: ProtectedFilesContext): boolean {
  const inHome = relativeTo(context.files.real(context.interlockHome), path) ??
    relativeTo(context.interlockHome, path);
  if (inHome !== undefined) return !isInside("notes", inHome);
  if (isPluginBinary(path, context)) return true;
  if (isScratch(path, context)) return false;
  const relative = context.project.locate(path)?.relative;
  return OWN_FILE.test(comparable(baseName(path))) && !FIXTURE.test(relative ?? "") ||
    OWN_BINARY.test(path) && (relative === undefined || relative.includes("\0"));
}

/** Loaded as a plugin, the binary stays in the folder where its release was unpacked. */
function isPluginBinary(path: string, { env, files }: ProtectedFilesContext): boolean {
  if (!env.CLAUDE_PLUGIN_ROOT) return false;
  const inPlugin = relativeTo(files.real(resolvePath("/", env.CLAUDE_PLUGIN_ROOT)), path);
  return /^interlock(?:\.exe)?$/i.test(inPlugin ?? "");
}
