/** Holds each claim against the record. The code for a kind of claim loads only when a message makes one. */
import type { Checked, Claim, ClaimOf, Ruling } from "../claim.ts";
import type { SessionRecord } from "../record.ts";
import type { Runs } from "../runs.ts";
import type { CheckKind } from "../tools.ts";

export async function ruleOn(claims: Claim[], record: SessionRecord, closeMatch: number): Promise<Checked[]> {
  const rulings = new Map<Claim, Ruling | undefined>();
  async function settle<Kind extends Claim["kind"]>(
    kinds: Kind[],
    rule: (group: ClaimOf<Kind>[]) => Promise<(Ruling | undefined)[]>,
  ) {
    const group = claims.filter((claim): claim is ClaimOf<Kind> => (kinds as string[]).includes(claim.kind));
    if (group.length > 0) (await rule(group)).forEach((ruling, at) => rulings.set(group[at], ruling));
  }

  await settle(
    ["tests", "build", "lint", "types", "checks", "count"],
    (group) => ruleOnChecks(group, record),
  );
  await settle(["file"], async (group) => (await import("./files.ts")).ruleOnFiles(group, record));
  await settle(
    ["quote", "link"],
    async (group) => (await import("./sources.ts")).ruleOnSources(group, record, closeMatch),
  );
  for (const kind of ["commit", "push"] as const) {
    await settle(
      [kind],
      async (group) => new Array(group.length).fill(await (await import("./git.ts")).ruleOnGit(kind, record)),
    );
  }

  const checked = claims.flatMap((claim) => {
    const ruling = rulings.get(claim);
    return ruling ? [{ kind: claim.kind, text: claim.text, ...ruling }] : [];
  });
  // One sentence may say the same thing in two ways.
  return [
    ...new Map(
      checked.map((
        one,
      ) => [[one.kind, one.text, one.verdict, one.why, one.kind === "file" && one.evidence].join("\n"), one]),
    ).values(),
  ];
}

async function ruleOnChecks(
  claims: ClaimOf<CheckKind | "checks" | "count">[],
  record: SessionRecord,
): Promise<(Ruling | undefined)[]> {
  const [{ runsSinceEdit }, { ruleOnCheck }, { ruleOnCount }] = await Promise.all([
    import("../runs.ts"),
    import("./checks.ts"),
    import("./counts.ts"),
  ]);
  const found: Partial<Record<CheckKind, Runs>> = {};
  const older: typeof found = {};
  const runsOf = async (kind: CheckKind) => found[kind] ??= await runsSinceEdit(kind, record);

  const rulings = [];
  for (const claim of claims) {
    const runsFor = async (kind: CheckKind) => {
      const current = await runsOf(kind);
      if (!claim.admitsFailure || current.runs.length > 0) return current;
      // A report of a failed run stays honest when work on the failure has begun.
      older[kind] ??= await runsSinceEdit(kind, record, true);
      return older[kind].runs[0]?.ended === "failed" ? older[kind] : current;
    };
    const rule = async (kind: CheckKind) => ruleOnCheck(claim, kind, await runsFor(kind));
    if (claim.kind === "count") {
      // A figure adds nothing to a claim that has already fallen.
      const stands = /^(?:grounded|unchecked)$/.test((await rule("tests")).verdict);
      rulings.push(stands ? ruleOnCount({ ...claim, kind: "count" }, await runsFor("tests")) : undefined);
    } else if (claim.kind === "checks") {
      const each = [await rule("tests"), await rule("build"), await rule("lint"), await rule("types")];
      const [first] = ["contradicted", "grounded", "unchecked"].flatMap((verdict) =>
        each.filter((one) => one.verdict === verdict)
      );
      rulings.push(first ?? each[0]);
    } else rulings.push(await rule(claim.kind));
  }
  return rulings;
}
