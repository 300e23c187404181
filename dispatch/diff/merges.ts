/** Judges a diff in which a merge, or a stash brought back, has mixed in the work of another side. */
import type { DiffOrigin, Finding } from "../../guards/guard.ts";
import type { Judgement } from "../hook/judge.ts";
import type { Run } from "../hook/run.ts";
import { judgeDiff } from "./judge.ts";
import type { ChangedFile } from "./renames.ts";

/** A finding counts only if it holds against both sides, as when an assertion that both have is lost. */
export async function judgeBothSides(
  changed: ChangedFile[],
  of: DiffOrigin["of"],
  run: Run,
): Promise<Judgement[]> {
  const judgements = await judgeDiff(changed, of, run);
  const mixed = new Set(changed.filter(isMixed).map(({ path }) => path));
  const isInDoubt = ({ path = "" }: Finding) => mixed.has(path);
  if (!judgements.some(({ findings }) => findings.some(isInDoubt))) return judgements;

  const fromTheirs = changed.map((file) =>
    isMixed(file) ? { ...file, before: file.theirs, committed: file.theirs } : file
  )
    .filter(({ before, after }) => before !== after);
  const keyOf = (guard: string, { path, subject, message }: Finding) =>
    JSON.stringify([guard, path, subject ?? message]);
  const confirmed = new Set(
    (await judgeDiff(fromTheirs, of, run)).flatMap(({ guard, findings }) =>
      findings.map((one) => keyOf(guard.id, one))
    ),
  );
  return judgements.map((judgement) => ({
    ...judgement,
    findings: judgement.findings.filter((one) =>
      !isInDoubt(one) || confirmed.has(keyOf(judgement.guard.id, one))
    ),
  }));
}

function isMixed(file: ChangedFile): file is Required<ChangedFile> {
  return file.theirs !== undefined && file.theirs !== file.before;
}
