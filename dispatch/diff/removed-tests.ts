/** Tells which deleted test files are no loss: their tests moved, or went along with the code they tested. */
import { isFixture, kindOf } from "../../guards/analysis/files/classify.ts";
import { baseName } from "../../guards/shared/paths.ts";
import { languageOf } from "../../guards/analysis/files/languages.ts";
import type { DiffOrigin } from "../../guards/guard.ts";
import { withOnly } from "../config/resolve.ts";
import { judge } from "../hook/judge.ts";
import type { Run } from "../hook/run.ts";
import { effectsOf } from "./effects.ts";
import type { ChangedFile } from "./renames.ts";

const TEST_AFFIX = /^tests?[_-]|(?:[._-](?:tests?|spec)|Tests?)$/;

/** Of the given paths, those that are accounted for. `changed` is the whole diff. */
export async function accountedFor(
  paths: Set<string>,
  changed: ChangedFile[],
  origin: DiffOrigin,
  run: Run,
): Promise<Set<string>> {
  const removed = changed.filter(({ after }) => after === null);
  const subjects = new Set(
    removed.filter(({ path }) => kindOf(path, run.world) === "source").map(({ path }) => stemOf(path)),
  );
  const suspects = removed.filter(({ path }) => paths.has(path));
  const followsSubject = (path: string) => subjects.has(stemOf(path).replace(TEST_AFFIX, ""));
  const isOldFixture = (path: string) => origin.of === "history" && isFixture(run.world.project.show(path));
  const unneeded = new Set(suspects.filter(({ path }) => followsSubject(path) || isOldFixture(path)));

  // Treat the deletion as emptying the file, so that test-tampering can say which tests are lost.
  const readable = suspects.filter((file) => languageOf(file.path) && !unneeded.has(file));
  const emptied = readable.map((file) => ({ ...file, after: "" }));
  const effects = [...changed, ...emptied].flatMap((file) => effectsOf(file, origin));
  const config = withOnly(run.config, ["test-tampering"]);
  const [tampering] = emptied.length > 0 ? await judge(effects, { ...run, config }) : [];
  const lost = new Set(
    tampering?.findings.filter((finding) => finding.kind === "objection" && !finding.marker?.found?.reasoned)
      .map(({ path }) => path),
  );
  const harmless = tampering?.failure ? [] : readable.filter(({ path }) => !lost.has(path));
  return new Set([...unneeded, ...harmless].map(({ path }) => path));
}

function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}
