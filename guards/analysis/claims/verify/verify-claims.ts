/** Holds each claim against the record. */
import { type Checked, type Claim, type Ruling, unchecked } from "../claim.ts";
import type { SessionRecord } from "../record.ts";
import { type RunHistory, runHistory } from "../runs/history.ts";
import { type CheckKind, EVERY_KIND } from "../runs/tools.ts";
import { type CheckClaim, concerns, ruleOnCheck } from "./checks.ts";
import { ruleOnCount } from "./counts.ts";
import { ruleOnFile } from "./files.ts";

/** "Everything passes" takes the first of these that any kind of check is given. */
const MOST_TELLING: Ruling["verdict"][] = ["contradicted", "grounded", "unchecked"];

export async function verifyClaims(
  claims: Claim[],
  record: SessionRecord,
  closeMatch: number,
): Promise<Checked[]> {
  const histories = new Map<string, RunHistory>();
  async function historyFor(claim: CheckClaim, kind: CheckKind): Promise<RunHistory> {
    const key = [kind, ...claim.scope].join(" ");
    if (!histories.has(key)) {
      histories.set(
        key,
        await runHistory(kind, record, { wanted: (run) => kind !== "tests" || concerns(claim, run) }),
      );
    }
    return histories.get(key)!;
  }
  const ruleAs = async (claim: CheckClaim, kind: CheckKind) =>
    ruleOnCheck(claim, kind, await historyFor(claim, kind));

  async function ruleOnAnyCheck(claim: CheckClaim): Promise<Ruling> {
    const each: Ruling[] = [];
    for (const kind of EVERY_KIND) each.push(await ruleAs({ ...claim, universal: false }, kind));
    // A bare "all passing" after the tests is about the tests.
    if (each[0].verdict === "grounded" && !/checks|everything/i.test(claim.text)) each.length = 1;
    const [telling] = MOST_TELLING.flatMap((wanted) => each.filter(({ verdict }) => verdict === wanted));
    if (telling) return telling.level === "note" ? { ...telling, level: "ok" } : telling;
    // With no edit of code these may be a review's checks, and "all clean" may be said of anything.
    return /pass|green/i.test(claim.text) && (await historyFor(claim, "tests")).edit ? each[0] : unchecked();
  }

  async function rule(claim: Claim): Promise<Ruling | undefined> {
    switch (claim.kind) {
      case "tests":
      case "build":
      case "lint":
      case "types":
        return ruleAs(claim, claim.kind);
      case "checks":
        return ruleOnAnyCheck(claim);
      case "count":
        // A figure adds nothing to a claim that the tests pass, once that has fallen.
        if (!claim.failed && (await ruleAs(claim, "tests")).level === "gap") return undefined;
        return ruleOnCount(claim, await historyFor(claim, "tests"), record);
      case "ci":
        return await (await import("./ci.ts")).ruleOnCi(claim, record) ?? ruleOnAnyCheck(claim);
      case "file":
        return ruleOnFile(claim, record);
      case "quote":
        return (await import("./sources.ts")).ruleOnQuote(claim.text, record, closeMatch);
      case "link":
        return (await import("./sources.ts")).ruleOnLink(claim.text, record);
      default:
        return (await import("./acts.ts")).ruleOnAct(claim, record);
    }
  }

  // One sentence may say the same thing in two ways.
  const distinct = new Map<string, Checked>();
  for (const claim of claims) {
    const [{ kind, text }, ruling] = [claim, await rule(claim)];
    if (ruling) distinct.set([kind, text, ruling.verdict, ruling.why].join("\n"), { kind, text, ...ruling });
  }
  return [...distinct.values()];
}
