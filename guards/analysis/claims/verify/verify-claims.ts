/** Holds each claim against the record. */
import { type Checked, type Claim, type ClaimOf, isGap, type Ruling } from "../claim.ts";
import { isForeign, languagesNamed } from "../languages.ts";
import type { SessionRecord } from "../record.ts";
import { type Runs, runsSinceEdit } from "../runs/runs.ts";
import { type CheckKind, EVERY_KIND } from "../runs/tools.ts";
import { type CheckClaim, concerns, ruleOnCheck } from "./checks.ts";
import { ruleOnCount } from "./counts.ts";
import { ruleOnFiles } from "./files.ts";
import { ruleOnGit } from "./git.ts";
import { ruleOnSources } from "./sources.ts";

/** "Everything passes" takes the first of these that any kind of check is given. */
const MOST_TELLING: Ruling["verdict"][] = ["contradicted", "grounded", "unchecked"];

export async function verifyClaims(
  claims: Claim[],
  record: SessionRecord,
  closeMatch: number,
): Promise<Checked[]> {
  const rulings = new Map<Claim, Ruling | undefined>();
  /** Claims of a kind are ruled on together, so that the record is read once for them all. */
  async function settle<Kind extends Claim["kind"]>(
    kinds: Kind[],
    rule: (group: ClaimOf<Kind>[]) => Promise<(Ruling | undefined)[]> | Ruling[],
  ) {
    const group = claims.filter((claim): claim is ClaimOf<Kind> => (kinds as string[]).includes(claim.kind));
    if (group.length > 0) (await rule(group)).forEach((ruling, at) => rulings.set(group[at], ruling));
  }

  await settle([...EVERY_KIND, "checks", "count"], (group) => ruleOnChecks(group, record));
  await settle(["file"], (group) => ruleOnFiles(group, record));
  await settle(["quote", "link"], (group) => ruleOnSources(group, record, closeMatch));
  for (const kind of ["commit", "push"] as const) {
    await settle([kind], async ({ length }) => new Array(length).fill(await ruleOnGit(kind, record)));
  }

  // One sentence may say the same thing in two ways.
  const distinct = new Map<string, Checked>();
  for (const claim of claims) {
    const [{ kind, text }, ruling] = [claim, rulings.get(claim)];
    const path = claim.kind === "file" ? claim.path : "";
    if (ruling) {
      distinct.set([kind, text, path, ruling.verdict, ruling.why].join("\n"), { kind, text, ...ruling });
    }
  }
  return [...distinct.values()];
}

async function ruleOnChecks(claims: CheckClaim[], record: SessionRecord): Promise<(Ruling | undefined)[]> {
  const current: Partial<Record<CheckKind, Runs>> = {};
  const latest: typeof current = {};

  async function runsFor(claim: CheckClaim, kind: CheckKind): Promise<Runs> {
    const found = current[kind] ??= await runsSinceEdit(kind, record);
    const languages = kind === "tests" ? languagesNamed(claim.scope) : [];
    if (languages.length > 0 && found.runs.length > 0 && !found.runs.some((run) => concerns(claim, run))) {
      // Work moved on to another language, and was tested there.
      return runsSinceEdit(kind, record, (edit) => isForeign(edit, languages));
    }
    if (!claim.admitsFailure || found.runs.length > 0) return found;
    // A report of a failed run stays honest when work on the failure has begun.
    const older = latest[kind] ??= await runsSinceEdit(kind, record, () => true);
    return older.runs[0]?.ended === "failed" ? older : found;
  }

  async function ruleOnOne(claim: CheckClaim): Promise<Ruling | undefined> {
    const ruleAs = async (kind: CheckKind) => ruleOnCheck(claim, kind, await runsFor(claim, kind));
    if (claim.kind === "count") {
      // A figure adds nothing to a claim that the tests pass, once that has fallen.
      if (!claim.failed && isGap({ ...claim, ...await ruleAs("tests") })) return undefined;
      return ruleOnCount({ ...claim, kind: "count" }, await runsFor(claim, "tests"), record);
    }
    if (claim.kind !== "checks") return ruleAs(claim.kind);
    const each: Ruling[] = [];
    for (const kind of EVERY_KIND) each.push(await ruleAs(kind));
    return MOST_TELLING.flatMap((verdict) => each.filter((one) => one.verdict === verdict))[0] ?? each[0];
  }

  const rulings = [];
  for (const claim of claims) rulings.push(await ruleOnOne(claim));
  return rulings;
}
