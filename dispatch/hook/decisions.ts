/** Decides all that the guards found, in the light of what the user has said. */
import { fingerprint } from "../../guards/shared/text.ts";
import type { Finding } from "../../guards/guard.ts";
import { consentReader } from "../consent/consent.ts";
import { decideFinding, type Decision, type Occasion } from "./disposition.ts";
import { describeFailure } from "./failure.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";

export async function decideAll(judgements: Judgement[], occasion: Occasion, run: Run): Promise<Decision[]> {
  const decisions = [];
  for (const judgement of judgements.filter(({ findings, failure }) => findings.length > 0 || failure)) {
    const { guard: { id }, findings, skipped, configs } = judgement;
    const failure = failureFinding(judgement, occasion, run);
    decisions.push(await decideFindings(id, [...findings, ...failure], occasion, run, { skipped, configs }));
  }
  return decisions.flat();
}

export async function decideFindings(
  guard: string,
  findings: Finding[],
  occasion: Occasion,
  run: Run,
  { skipped = false, configs }: Partial<Judgement> = {},
): Promise<Decision[]> {
  const consentTo = consentReader(run, occasion);
  const decisions = [];
  for (const found of findings) {
    const finding = { ...found, subject: found.subject ?? defaultSubject(found, run) };
    const consent = finding.kind === "objection" ? await consentTo(guard, finding) : undefined;
    const config = configs?.get(found) ?? run.config;
    decisions.push(decideFinding(guard, finding, { occasion, config, skipped, consent }));
  }
  return decisions;
}

function defaultSubject({ kind, path, message }: Finding, { event: { what } }: Run): string {
  const isAboutTheCall = kind === "objection" && path === undefined && what.kind === "beforeCall";
  return isAboutTheCall ? `${message} ${fingerprint(JSON.stringify(what.call.action))}` : message;
}

/** A protective guard that could not judge a call has not let it through. Any other failure is only reported. */
function failureFinding({ guard, failure }: Judgement, occasion: Occasion, { config }: Run): Finding[] {
  if (!failure) return [];
  const message = describeFailure(failure.error);
  if (occasion !== "call" || config.guards[guard.id].mode === "warn" && !guard.hasFloor) {
    return [{ kind: "note", message }];
  }
  return [{ kind: "objection", grade: "block", message, floor: guard.hasFloor }];
}
