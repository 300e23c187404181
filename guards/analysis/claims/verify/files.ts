/** Rules on claims that a file was written, or is there. */
import type { Command, World } from "../../../guard.ts";
import { baseName, comparable, resolvePath } from "../../../shared/paths.ts";
import { quote } from "../../../shared/text.ts";
import type { ClaimOf, Ruling } from "../claim.ts";
import type { CallEntry, SessionRecord } from "../record.ts";
import { PLAIN_PROGRAMS } from "../runs/tools.ts";

type FileClaim = ClaimOf<"file">;

const MISSING = /no such file|not found|does not exist|cannot (?:access|find|open)/i;
/** The plain programs that write files without a trace in their effects. */
const WRITERS = /^(?:scp|rsync|curl|wget|tar|zip|unzip|gzip|pandoc|ffmpeg|convert|aws|gcloud|psql|sqlite3)$/;

/** The disk answers most claims. The record is read once, for the rest. */
export async function ruleOnFiles(claims: FileClaim[], record: SessionRecord): Promise<Ruling[]> {
  const rulings = new Map<FileClaim, Ruling>();
  /** The claims still in question, each with its file's name. */
  const open = new Map<FileClaim, string>();
  for (const claim of claims) {
    const evidence = await findOnDisk(claim.path, record.world);
    if (evidence) rulings.set(claim, { verdict: "grounded", evidence });
    else open.set(claim, nameOf(claim.path));
  }

  let cut = false;
  for (const step of open.size > 0 ? record.steps() : []) {
    cut ||= step.kind === "cut";
    if (step.kind !== "call" || step.result?.status === "refused") continue;
    const asked = askedIn(step);
    for (const [claim, name] of open) {
      if (!asked.includes(name) && !step.result?.output.includes(name)) continue;
      const ruling = await traceIn(step, asked, claim, record);
      if (!ruling) continue;
      rulings.set(claim, ruling);
      open.delete(claim);
    }
    if (open.size === 0) break;
  }
  return claims.map((claim) =>
    rulings.get(claim) ??
      (cut
        ? { verdict: "unchecked" }
        : { verdict: "not found", why: `${quote(claim.path)} does not exist, and no call wrote it` })
  );
}

function nameOf(path: string): string {
  return baseName(path.replaceAll("\\", "/"));
}

function askedIn({ call: { action, input } }: CallEntry): string {
  return action.kind === "shell"
    ? action.script
    : JSON.stringify(action.kind === "other" ? input : action) ?? "";
}

/** A message may give a path from any folder of the project. */
function endsIn(full: string, path: string): boolean {
  return comparable(`/${full}`).endsWith(
    comparable(`/${path.replaceAll("\\", "/").replace(/^(?:[.~]{0,2}\/|@\/)+/, "")}`),
  );
}

async function findOnDisk(
  path: string,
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
    `*${nameOf(path)}`,
  ]);
  return listed?.split("\0").find((file) => endsIn(file, path));
}

/** What a call that names the file shows of it. */
async function traceIn(
  step: CallEntry,
  asked: string,
  { path, written }: FileClaim,
  record: SessionRecord,
): Promise<Ruling | undefined> {
  const { call: { action }, result } = step;
  const [name, output] = [nameOf(path), result?.output ?? ""];
  const deeds = await record.deedsOf(step);
  const touched = deeds.find((deed) => deed.kind === "touch" && endsIn(deed.path, path));
  const complains = output.split("\n").some((line) =>
    line.includes(name) && (MISSING.test(line) || /denied/i.test(line))
  );
  if (complains || result?.status === "failed" && !touched) return undefined;
  if (touched?.kind === "touch") return { verdict: "grounded", evidence: touched.path };
  if (action.kind === "read" && endsIn(action.path.replaceAll("\\", "/"), path)) {
    return { verdict: "grounded", evidence: action.path };
  }

  const commands = deeds.filter((deed) => deed.kind === "command");
  const isOtherWriter = action.kind === "other" && asked.includes(path) &&
    !/grep|glob|search/i.test(step.call.tool);
  if (isOtherWriter || commands.some(mayWriteUnseen)) return { verdict: "unchecked" };
  // A listing shows that a file is there, though not who wrote it.
  const isEcho = action.kind === "shell" && asked.includes(name) &&
    commands.every(({ program }) => /^(?:echo|printf)$/.test(program));
  if (!written && !isEcho && output.includes(name)) return { verdict: "unchecked" };
}

/** A program that names a file may have written it, here or on another machine. */
function mayWriteUnseen({ program, args: [subcommand] }: Command): boolean {
  if (program === "git") return subcommand !== "commit" && subcommand !== "log";
  return WRITERS.test(program) || !PLAIN_PROGRAMS.has(program);
}
