/** Locked files, and the proposals that open them. */
import { readFrontMatter } from "../../analysis/files/front-matter.ts";
import { matchesGlob } from "../../shared/globs.ts";
import { extensionOf, isInside, joinPath, resolvePath } from "../../shared/paths.ts";
import { quote } from "../../shared/text.ts";
import type { FileChange, Finding, Move, Origin } from "../../guard.ts";
import type { ProtectedFilesContext } from "./objection.ts";

const USER_APPROVES =
  "Write a proposal with `status: draft` by an editing tool, and ask the user to approve it.";

/** `hint` is the proper way to get the change made. */
function objection(message: string, hint: string, path: string): Finding {
  return { kind: "objection", grade: "block", message, hint, path, subject: "locked" };
}

export function judgeLockedChange(change: FileChange, context: ProtectedFilesContext): Finding | undefined {
  const { path, spelled } = change;
  if (!isProposal(path, context)) return judgeLocked(path, context) ?? judgeLocked(spelled, context);
  // Commits hold the user's work too, and approving is theirs to do.
  if (change.origin.by === "diff") return;
  if (approvedFiles(change.before)) {
    return objection("This alters an approved proposal.", USER_APPROVES, path);
  }
  if (change.after === undefined) {
    return objection("What this does to a proposal cannot be known.", USER_APPROVES, path);
  }
  if (approvedFiles(change.after)) {
    return objection("This approves a proposal, which is the user's act.", USER_APPROVES, path);
  }
}

export function judgeLockedRemoval(
  path: string,
  origin: Origin,
  context: ProtectedFilesContext,
): Finding | undefined {
  if (origin.by === "diff" && isProposal(path, context)) return;
  for (const file of filesAt(path, context)) {
    const finding = isProposal(file, context) && approvedFiles(context.files.read(file))
      ? objection("This takes away an approved proposal.", USER_APPROVES, file)
      : judgeLocked(file, context);
    if (finding) return finding;
  }
}

/** What is moved into the proposals folder may not have been written yet, so only a known draft may arrive. */
export function judgeLockedArrival(
  { from, to, origin }: Move,
  context: ProtectedFilesContext,
): Finding | undefined {
  const folder = proposalsFolder(context);
  if (
    !isProposal(to, context) && !isInside(to, folder) || isProposal(from, context) || origin.by === "diff"
  ) {
    return judgeLocked(to, context);
  }
  return objection("This moves text into the proposals folder unread.", USER_APPROVES, to);
}

function judgeLocked(path: string, context: ProtectedFilesContext): Finding | undefined {
  const relative = context.project.locate(path)?.relative;
  if (
    relative === undefined || !matchesGlob(context.options.locked, relative) || isApproved(relative, context)
  ) {
    return;
  }
  return objection(
    "This changes a locked file that no approved proposal covers.",
    `Draft a Markdown file in ${
      quote(context.options.proposals)
    } whose front matter has \`status: draft\` and ` +
      `\`files: [${quote(relative)}]\`, and ask the user to approve it.`,
    path,
  );
}

function isApproved(relative: string, context: ProtectedFilesContext): boolean {
  const { root } = context.project;
  return proposalTexts(context).flatMap((text) => approvedFiles(text) ?? [])
    .some((covered) => isInside(resolvePath(root, covered.replace(/^\//, "")), joinPath(root, relative)));
}

/** A diff may bring a proposal along with the change that it covers, or clear one away. */
function proposalTexts(context: ProtectedFilesContext): (string | undefined)[] {
  const { files, effects } = context;
  const folder = proposalsFolder(context);
  const standing = files.list(folder).filter(({ name, kind }) =>
    kind === "file" && extensionOf(name) === "md"
  );
  const inDiff = effects.flatMap((effect) =>
    (effect.kind === "change" || effect.kind === "removal") && effect.origin.by === "diff" &&
      isProposal(effect.path, context)
      ? [effect.kind === "change" ? effect.after : files.read(effect.path)]
      : []
  );
  return [...standing.map(({ name }) => files.read(joinPath(folder, name))), ...inDiff];
}

/** The `files` of a proposal whose status is `approved`; undefined for any other text. */
function approvedFiles(text = ""): string[] | undefined {
  const fields = readFrontMatter(text);
  if (String(fields?.get("status")).toLowerCase() !== "approved") return undefined;
  return [fields?.get("files") || []].flat();
}

function proposalsFolder({ project, options, files }: ProtectedFilesContext): string {
  return files.real(resolvePath(project.root, options.proposals));
}

function isProposal(path: string, context: ProtectedFilesContext): boolean {
  return isInside(proposalsFolder(context), path) && extensionOf(path) === "md";
}

/** A path in the project, and all that it holds. */
function* filesAt(path: string, context: ProtectedFilesContext): Generator<string> {
  if (context.project.locate(path) === undefined) return;
  context.checkDeadline();
  const entries = context.files.stat(path, { link: true })?.kind === "folder" ? context.files.list(path) : [];
  if (entries.length === 0) yield path;
  for (const { name } of entries) if (name !== "node_modules") yield* filesAt(joinPath(path, name), context);
}
