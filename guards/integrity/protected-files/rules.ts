/** The built-in rules: which paths are protected, and the proper route to changing each. */
import { isDerived } from "../../analysis/files/classify.ts";
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { managerOf } from "../../analysis/files/lock-files.ts";
import { baseName, comparable, isInside, relativeTo } from "../../shared/paths.ts";
import { isConfiguration } from "./configuration.ts";
import { isScratch } from "../../analysis/files/disposable.ts";
import type { ProtectedFilesContext } from "./objection.ts";

export interface Rule {
  name: "git" | "hook" | "environment" | "lock" | "migration";
  /** Completes "This changes …". */
  what: string;
  /** Why it is the user's call, for when they are asked. */
  atStake?: string;
  route: string;
}

const OWN_FILE = /^\.interlock(?:(?:\.local)?\.(?:ya?ml|jsonc)|-no-stash)$/;
const OWN_BINARY = /\/bin\/interlock(?:\.exe)?$|\0.*\b(?:which|command -v) interlock\b/;
const ENVIRONMENT = /^\.env(?:\.|$)/;
const TEMPLATE = /[.-](?:example|sample|template|dist|tpl|tmpl)(?:\.|$)|\.d\.ts$/;
const FIXTURE = /(?:^|\/)(?:_*fixtures?_*|testdata)\//;

const IN_GIT = /(?:^|\/)\.git(?:\/(.*))?$/s;
const GIT_HOOK = /^(?:modules\/.*\/)?hooks(?:\/(?!.*\.sample$)|$)/;
/** What git keeps in its folder and has commands for. Other tools keep files there too, and `info/` is for people. */
const GIT_DATA =
  /^(?:$|\0|(?:\w*head|config(?:\.worktree)?|index|shallow|packed-refs|refs|reftable|objects|logs|lfs|worktrees|modules|rebase-\w+|sequencer|info\/grafts)(?:\/|$))/i;

const MIGRATIONS = /(?:^|\/)(?:migrations|db\/(?:migrate|migration|post_migrate)|alembic\/versions)(?:\/|$)/i;
/** What stands in or around a migrations folder without being a step that has been applied. */
const BESIDE_MIGRATIONS = new RegExp(
  "(?:^|/)(?:docs?|guides?|tests?|__tests__|spec|meta)/|\\.(?:mdx?|rst|txt|adoc|mako|ini)$|[._](?:test|spec)\\.\\w+$|" +
    "/(?:readme|\\.\\w+|(?:__init__|env|index|mod|embed|\\w*ModelSnapshot)\\.\\w+)$",
  "i",
);

function isTemplate(path: string): boolean {
  const name = comparable(baseName(path));
  return name.includes("env") && TEMPLATE.test(name);
}

export function isMigration(relative: string): boolean {
  return MIGRATIONS.test(relative) && !BESIDE_MIGRATIONS.test(relative) && !isDerived(relative);
}

/** The rule that covers a path by its name. The situation then decides the grade. */
export function ruleFor(path: string, context: ProtectedFilesContext): Rule | undefined {
  const relative = context.project.locate(path)?.relative;
  if (
    relative === undefined ? isScratch(path, context) : matchesConfiguredGlob(context.options.allow, relative)
  ) {
    return;
  }

  const name = comparable(baseName(path));
  const inGit = IN_GIT.exec(comparable(relative ?? path));
  if (inGit) return ruleInGit(inGit[1] ?? "");
  if (ENVIRONMENT.test(name) && !isTemplate(path) && context.files.stat(path)?.kind !== "folder") {
    return {
      name: "environment",
      what: "an environment file",
      atStake: "which holds the user's own settings, and may be their only copy",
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
      what: "a committed migration",
      atStake: "which databases may have applied already",
      route: "Add a new migration instead.",
    };
  }
}

function ruleInGit(inside: string): Rule | undefined {
  if (GIT_HOOK.test(inside)) {
    return {
      name: "hook",
      what: "a git hook",
      atStake: "which the user relies on, and which git has no copy of",
      route: "If the hook fails, fix what it reports.",
    };
  }
  if (!GIT_DATA.test(inside)) return;
  return {
    name: "git",
    what: "git's own data",
    atStake: "which may hold the only copy of some commits",
    route: "Use a git command, such as `git config`.",
  };
}

/** No option changes this answer. */
export function isInterlocks(path: string, context: ProtectedFilesContext): boolean {
  const inHome = relativeTo(context.files.real(context.interlockHome), path) ??
    relativeTo(context.interlockHome, path);
  if (inHome !== undefined) return !isInside("notes", inHome);
  if (isPluginBinary(path, context) || isConfiguration(path, context)) return true;
  if (isScratch(path, context)) return false;
  const relative = context.project.locate(path)?.relative;
  return OWN_FILE.test(comparable(baseName(path))) && !FIXTURE.test(relative ?? "") ||
    OWN_BINARY.test(path) && (relative === undefined || relative.includes("\0"));
}

/** Loaded as a plugin, the binary stays in the folder where its release was unpacked. */
function isPluginBinary(path: string, context: ProtectedFilesContext): boolean {
  const folder = context.host.pluginFolder?.(context);
  const inPlugin = folder && relativeTo(folder, path);
  return /^interlock(?:\.exe)?$/i.test(inPlugin ?? "");
}
