/** The files that a coordinator keeps for itself: instructions, plans and notes. */
import { matchesGlob } from "../../shared/globs.ts";
import { ancestors, baseName, extensionOf } from "../../shared/paths.ts";
import type { Context, FileChange, World } from "../../guard.ts";

export const NOTES_FOLDER = ".interlock/notes";

const OWN_FILES = [
  "/{PLAN,plan,CONTINUE-HERE}.md",
  "/STATE.json",
  "/*.continue-here.md",
  "/.omc/",
  `/${NOTES_FOLDER}/`,
];

const HANDOVER = /\bhand ?(?:off|over)s?\b/;
/** Words that make a file a document about handing over, and not one session's note. */
const DOCUMENT = /\b(?:protocol|guide|guidelines|template|spec|design|policy|process|format|api|readme)\b/;
/** A name that says nothing but "hand-over", and when. */
const BARE_HANDOVER = /^(?: |\d|hand|off|over|session|notes?|summary|latest|md)+$/;

export function isOwnFile(path: string, more: string[], context: Context<unknown>): boolean {
  if (context.host.isInstructions?.(path, context)) return true;
  const relative = context.project.locate(path)?.relative;
  return relative !== undefined && matchesGlob([...OWN_FILES, ...more], relative);
}

export function isHandoverNote(relative: string): boolean {
  const inWords = (path: string) => path.toLowerCase().replace(/[^a-z0-9]+/g, " ");
  const name = inWords(baseName(relative));
  if (extensionOf(relative) !== "md" || DOCUMENT.test(name)) return false;
  if (/(?:^|\/)\.?hand-?(?:offs|overs)\//i.test(relative)) return true;
  return HANDOVER.test(name) && (!relative.includes("/") || BARE_HANDOVER.test(name));
}

/** Whether the write would reach a file that has another name. Links above the project's root do not count. */
export function isLinked({ path, spelled }: FileChange, { files, project }: World): boolean {
  const info = files.stat(path);
  if (info?.kind === "file" && info.hardLinks > 1) return true;
  const chain = [...ancestors(spelled)];
  const root = chain.findIndex((folder) => project.locate(files.real(folder))?.relative === "");
  return chain.slice(0, Math.max(root, 1)).some((part) => files.stat(part, { link: true })?.kind === "link");
}
