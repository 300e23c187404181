/** Decides all that the guards found, in the light of what the user has said. */
import { fingerprint } from "../../guards/shared/text.ts";
import type { Finding, Guard } from "../../guards/guard.ts";
import { once } from "../../guards/shared/memoize.ts";
import { consentReader } from "../consent/consent.ts";
import { decideFinding, type Decision, type Occasion } from "./disposition.ts";
import { describeFailure } from "./failure.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";

/** As much of a judgement as deciding takes. */
type Judged = Partial<Omit<Judgement, "guard">> & {
  guard: Pick<Guard, "id" | "hasFloor">;
  findings: Finding[];
};

export async function decideAll(judgements: Judged[], occasion: Occasion, run: Run): Promise<Decision[]> {
  const consentTo = once(() => consentReader(run, occasion));
  const decisions = [];
  for (const judgement of judgements) {
    const { guard: { id }, findings, skipped = false, configs } = judgement;
    for (const found of [...findings, ...failureFinding(judgement, occasion, run)]) {
      const finding = { ...found, subject: found.subject ?? defaultSubject(found, run) };
      const consent = finding.kind === "objection" ? await consentTo()(id, finding) : undefined;
      const config = configs?.get(found) ?? run.config;
      decisions.push(decideFinding(id, finding, { occasion, config, skipped, consent }));
    }
  }
  return decisions;
}

function defaultSubject({ kind, path, message }: Finding, { event: { what } }: Run): string {
  const isAboutTheCall = kind === "objection" && path === undefined && what.kind === "beforeCall";
  return isAboutTheCall ? `${message} ${fingerprint(JSON.stringify(what.call.action))}` : message;
}

/** A protective guard that could not judge a call has not let it through. Any other failure is only reported. */
function failureFinding({ guard, failure }: Judged, occasion: Occasion, { config }: Run): Finding[] {
  if (!failure) return [];
  const message = describeFailure(failure.error);
  if (occasion !== "call" || config.guards[guard.id].mode === "warn" && !guard.hasFloor) {
    return [{ kind: "note", message }];
  }
  return [{ kind: "objection", grade: "block", message, floor: guard.hasFloor }];
}
