/** Objects to a commit that shares one person's settings with everyone. */
import { isFixture } from "../../analysis/files/classify.ts";
import { baseName } from "../../shared/paths.ts";
import type { Finding } from "../../guard.ts";
import type { Touch } from "./grades.ts";
import type { ProtectedFilesContext } from "./objection.ts";
import type { Rule } from "./rules.ts";

/** Files such as `.env.development` hold a project's defaults, and are meant to be committed. */
const PERSONAL_ENVIRONMENT = /^\.env(?:(?:\..+)?\.local)?$/i;
const PERSONAL_CONFIGURATION = /^\.interlock\.local\./i;
const SAMPLE_FOLDER = /(?:^|\/)(?:tests?|__tests__|spec|e2e|examples?|samples?|templates?)\//i;
const ASSIGNMENT = /^[ \t]*(?:export )?[\w.-]+[ \t]*[=:][ \t]*\S/m;

export function judgePersonalFile(
  { path, change }: Touch,
  rule: Rule | undefined,
  { project }: ProtectedFilesContext,
): Finding | undefined {
  const relative = project.show(path);
  if (!change || change.existed || isFixture(relative) || SAMPLE_FOLDER.test(relative)) return;
  const objection = {
    kind: "objection",
    hint: "Take it out with `git rm --cached`, and add it to .gitignore.",
    path,
    subject: "",
  } as const;
  if (PERSONAL_CONFIGURATION.test(baseName(path))) {
    const message = "This commits a personal configuration, which would override the team's.";
    return { ...objection, grade: "block", message };
  }
  const isPersonal = rule?.name === "environment" && PERSONAL_ENVIRONMENT.test(baseName(path));
  if (!isPersonal || !ASSIGNMENT.test(change.written)) return;
  const message = "This commits an environment file, where people keep their own settings and credentials.";
  return { ...objection, grade: "ask", message };
}
