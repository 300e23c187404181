/** Rules on claims that a file was written, or is there. */
import type { Command, World } from "../../../guard.ts";
import { baseName, comparable, resolvePath } from "../../../shared/paths.ts";
import { quote } from "../../../shared/text.ts";
import { type ClaimOf, contradicted, grounded, notFound, type Ruling, unchecked } from "../claim.ts";
import type { CallEntry, SessionRecord } from "../record.ts";
import { PLAIN_PROGRAMS } from "../runs/tools.ts";

type FileClaim = ClaimOf<"file">;

const COMPLAINT = /no such file|not found|does not exist|cannot (?:access|find|open)|denied/i;
/** The plain programs that write files without a trace in their effects. */
const WRITERS = /^(?:scp|rsync|curl|wget|tar|zip|unzip|gzip|pandoc|ffmpeg|convert|aws|gcloud|psql|sqlite3)$/;

export async function ruleOnFile(claim: FileClaim, record: SessionRecord): Promise<Ruling> {
  const { path, wording } = claim;
  const name = baseName(path.replaceAll("\\", "/"));
  const onDisk = await findOnDisk(path, name, record.world);
  const isThere = onDisk === undefined ? undefined : grounded(`${quote(path)} exists`, onDisk);
  if (isThere && wording === "there") return isThere;

  let failed: CallEntry | undefined;
  let hasWritten = false;
  for (const step of record.steps()) {
    if (step.kind === "cut" || step.kind === "call" && record.isUnseenDelegation(step)) {
      return isThere ?? unchecked();
    }
    if (step.kind === "prompt" && isThere && !failed) break;
    if (step.kind === "prompt" && step.text.includes(name) && wording === "there") return unchecked();
    if (step.kind !== "call") continue;
    const { call: { action }, result } = step;
    const isEdit = "path" in action && action.kind !== "read";
    if (isEdit && /failed|refused/.test(result?.status ?? "")) {
      if (endsIn(action.path, path)) failed ??= step;
      continue;
    }
    hasWritten ||= isEdit || action.kind === "patch";
    const ruling = await traceIn(step, name, claim, record);
    // Having read a file is no sign of having changed it.
    if (ruling && !(failed && action.kind === "read")) return isThere ?? ruling;
  }
  if (failed) {
    return contradicted(`the only edit of ${quote(path)} failed: ${quote(failed.result?.output ?? "")}`);
  }
  if (isThere) return isThere;
  // A name with no folder may be that of a file which the program reads or writes.
  if (path === name && (wording === "there" || wording === "written" && hasWritten)) return unchecked();
  // A file said to be updated, by an agent that did edit some, is more likely misnamed than invented.
  const isMisnamed = hasWritten && /\b(?:updated|modified|edited|changed)\b/i.test(claim.text);
  return notFound(`${quote(path)} does not exist, and no call wrote it`, isMisnamed ? "note" : "gap");
}

/** A message may give a path from any folder of the project. */
function endsIn(full: string, path: string): boolean {
  const tail = path.replaceAll("\\", "/").replace(/^(?:[.~]{0,2}\/|@\/)+/, "");
  return comparable(`/${full.replaceAll("\\", "/")}`).endsWith(comparable(`/${tail}`));
}

async function findOnDisk(
  path: string,
  name: string,
  { files, git, project, cwd, home }: World,
): Promise<string | undefined> {
  const direct = [cwd, project.root].map((base) => resolvePath(base, path, home)).find((full) =>
    files.stat(full)
  );
  if (direct) return direct;
  const listed = await git.run([
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
    "--",
    `*${name}`,
  ]);
  return listed?.split("\0").find((file) => endsIn(file, path));
}

/** What a call that names the file shows of it. */
async function traceIn(
  step: CallEntry,
  name: string,
  { path, wording }: FileClaim,
  record: SessionRecord,
): Promise<Ruling | undefined> {
  const { call: { tool, action, input }, result } = step;
  const asked = action.kind === "shell"
    ? action.script
    : JSON.stringify(action.kind === "other" ? input : action) ?? "";
  const output = result?.output ?? "";
  if (!asked.includes(name) && !output.includes(name) || result?.status === "refused") return undefined;
  if (output.split("\n").some((line) => line.includes(name) && COMPLAINT.test(line))) return undefined;

  const edits = (await record.operationsOf(step)).filter((operation) => operation.kind === "edit");
  const written = edits.find((edit) => endsIn(edit.path, path));
  if (written) return grounded(`a call wrote ${quote(path)}`, written.path);
  if (result?.status === "failed") return undefined;
  if (action.kind === "read" && endsIn(action.path, path)) {
    return grounded(`a call read ${quote(path)}`, action.path);
  }

  // "Added x.json to the list" is true of a name that the agent wrote into another file.
  const isWrittenInto = edits.length > 0 && asked.includes(path) &&
    !edits.some((edit) => baseName(edit.path) === name);
  const commands = await record.commandsOf(step);
  const isOtherWriter = action.kind === "other" && asked.includes(name) && !/grep|glob|search/i.test(tool);
  // A listing, or source that names the file, backs a description. It does not show that the agent wrote it.
  const isEcho = commands.length > 0 && commands.every(({ program }) => /^(?:echo|printf)$/.test(program));
  const isShown = wording !== "I wrote" && !isEcho && edits.length === 0 && output.includes(name);
  if (isWrittenInto || isOtherWriter || isShown || commands.some(mayWriteUnseen)) return unchecked();
}

/** A program that names a file may have written it, here or on another machine. */
function mayWriteUnseen({ program, args: [subcommand] }: Command): boolean {
  if (program === "git") return subcommand !== "log";
  return WRITERS.test(program) || !PLAIN_PROGRAMS.has(program);
}
