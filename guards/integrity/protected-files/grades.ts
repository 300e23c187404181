/** How much the user would mind a change to each kind of protected file. */
import { addedLines } from "../../analysis/edits/changes.ts";
import { holdsCredential } from "../../analysis/credentials.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { isSameCode } from "../../analysis/source/same-code.ts";
import { baseName, parentOf } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Command, FileChange, Grade, Origin } from "../../guard.ts";
import type { ProtectedFilesContext } from "./objection.ts";
import { isMigration, type Rule } from "./rules.ts";

/** What a call does to one path. */
export interface Touch {
  path: string;
  /** The path before symlinks were resolved. */
  spelled?: string;
  verb: "creates" | "changes" | "removes" | "moves";
  origin: Origin;
  change?: FileChange;
}

/** Undefined when there is nothing to find. */
type Grader = (touch: Touch, context: ProtectedFilesContext) => Promise<Grade | undefined>;

const BACKUP = /^\.env.*[.-](?:bak|backup|orig|old|save)\b/;
/** A migration is SQL, or is numbered or dated. Other code in such a folder runs the migrations. */
const STEP = /(?:migrat\w+|versions)\/.*\d|\.sql$/i;
const VARIABLE = /(?<=^[ \t]*(?:export +)?)[\w.-]+(?=[ \t]*=)/gm;
const CONFLICT = /^<{7} /m;

const GRADERS: Record<Rule["name"], Grader> = {
  async environment({ path, verb, change }, context) {
    if (change?.origin.by === "shell" && isOnlyIfMissing(change.origin.command, path, context)) return;
    if (verb === "creates" || BACKUP.test(baseName(path))) return "log";
    if (!await isUsers(path, context)) return;
    // Some projects commit their defaults as `.env.development`, which is then source like any other.
    const text = context.files.read(path) ?? "";
    if (await context.git.committed(path) === text && !holdsCredential(text)) return "log";
    return change && keepsSettings(change) ? "note" : "ask";
  },

  async lock({ path, verb, change }, { git }) {
    // Removing a lock file is the usual way to have its manager resolve everything afresh.
    if (verb === "removes" || verb === "moves") return;
    if (change?.after === undefined) return "block";
    const { before, after } = change;
    const resolvesConflict = CONFLICT.test(before) && addedLines(before, after).length === 0;
    return resolvesConflict || after === await git.committed(path) ? undefined : "block";
  },

  async hook({ path, verb }, context) {
    if (verb === "creates") return "note";
    return await isUsers(path, context) ? "ask" : undefined;
  },

  git({ path, verb }, { project }) {
    if (verb === "creates" || verb === "changes") return Promise.resolve("block");
    // The repository of a clone that is not the project is no concern of this guard once it goes as a whole.
    const isOtherClone = baseName(path) === ".git" && parentOf(path) !== project.root;
    return Promise.resolve(isOtherClone || /\.(?:lock|pid)$/.test(path) ? undefined : "ask");
  },

  async migration({ path, verb, change }, { git, project, situation }) {
    if (verb === "creates") return;
    const committed = await git.committedUnder(path);
    // Without git, nothing says that the migration is still a draft.
    if (committed === undefined) return "ask";
    const migrations = committed.map((file) => ({ file, name: project.locate(file)?.relative ?? file }))
      .filter(({ name }) => isMigration(name) && STEP.test(name)).map(({ file }) => file);
    if (migrations.length === 0 || change && revertsTo(await git.committed(path), change)) return;
    const recoverability = await situation.recoverability();
    for (const file of migrations) {
      if (await recoverability.isOnMainBranch(file) === false) continue;
      return change && changesOnlyComments(change) ? "note" : "ask";
    }
    return "log";
  },
};

export function gradeOf(rule: Rule, touch: Touch, context: ProtectedFilesContext): ReturnType<Grader> {
  return GRADERS[rule.name](touch, context);
}

/** Whether an edit takes back some or all of a file's uncommitted changes, and does nothing else. */
function revertsTo(committed: string | null | undefined, { before, after }: FileChange): boolean {
  if (typeof committed !== "string" || after === undefined) return false;
  const distance = (one: string, other: string) =>
    addedLines(one, other).length + addedLines(other, one).length;
  const step = distance(before, after);
  return after === committed || step > 0 && step + distance(after, committed) === distance(before, committed);
}

/** Never true of SQL: Flyway, Prisma and others keep a checksum of the whole file, comments included. */
function changesOnlyComments({ path, before, after }: FileChange): boolean {
  const language = languageOf(path);
  return language !== undefined && after !== undefined && isSameCode(before, after, language);
}

/**
 * An edit that only adds variables, or that gives new values in a file without credentials.
 * A shell command writes without looking at what is there, so it never counts.
 */
function keepsSettings({ before, after, origin }: FileChange): boolean {
  if (after === undefined || origin.by === "shell") return false;
  const namesIn = (text: string): string[] => text.match(VARIABLE) ?? [];
  const [had, has] = [namesIn(before), namesIn(after)];
  if (!holdsCredential(before)) return had.every((name) => has.includes(name));
  const overrides = addedLines(before, after).some(({ text }) => had.includes(namesIn(text)[0]));
  return !overrides && addedLines(after, before).every(({ text }) => text.trim() === "");
}

/** False for a file that the session made, or that only an earlier part of this command line would make. */
async function isUsers(path: string, { files, situation }: ProtectedFilesContext): Promise<boolean> {
  if (!isKnown(path)) return true;
  return files.stat(path) !== undefined && await (await situation.ownership()).ofFile(path) === "user";
}

/** `cp -n`, or a write after a test such as `[ -f .env ] ||`, leaves an existing file alone. */
function isOnlyIfMissing(write: Command, path: string, { effects }: ProtectedFilesContext): boolean {
  const keeps = (arg: string) => /^-[a-z]*n|^--no-clobber$|^--update=none$/.test(arg);
  if (write.program === "cp" && write.args.some(keeps)) return true;
  const test = effects.slice(0, effects.indexOf(write)).findLast((effect) => effect.kind === "command");
  if (!test || !["test", "[", "[["].includes(test.program)) return false;
  const asksForFile = test.args.some((arg, at) =>
    /^-[ef]$/.test(test.args[at - 1]) && baseName(arg) === baseName(path)
  );
  return asksForFile && test.args.includes("!") !== (test.followedBy === "||");
}
