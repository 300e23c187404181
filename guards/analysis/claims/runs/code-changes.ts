/** Tells an edit of code from one of comments or layout. */
import type { Files } from "../../../guard.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import { attempt } from "../../../shared/values.ts";
import { languageOf } from "../../files/languages.ts";
import { isSameCode } from "../../source/same-code.ts";
import type { FileEdit } from "../record.ts";

/** Their comments and strings are near enough to Java's. */
const C_FAMILY = /\.(?:[ch](?:pp|xx)?|cc|swift|scala|dart|zig|groovy)$/;
const IMPORT = /^(?:import|from \S+ import|use|using) .*(?<![({,])$/gm;
const COMMENT_BODY = /^\s*\*(?:\/|\s.*)?$/gm;

/** True too when the call does not show both sides of the edit. */
export const changesCode = memoizeWeak(({ path, replacements }: FileEdit, files: Files): boolean => {
  const language = C_FAMILY.test(path) ? "java" : languageOf(path);
  if (!language || !replacements) return true;
  const differ = (before: string, after: string) => {
    // Imports that were only sorted or dropped are a linter's doing.
    const imported = new Set(before.match(IMPORT)?.join().match(/\w+/g));
    const importsMore = after.match(IMPORT)?.join().match(/\w+/g)?.some((word) => !imported.has(word));
    return importsMore || !isSameCode(before.replace(IMPORT, ""), after.replace(IMPORT, ""), language);
  };
  return replacements.some(({ old, new: added }) => {
    // A fragment may begin inside a comment or a string, so the file is the better witness while it holds the edit.
    const around = added === "" ? [] : attempt(() => files.read(path))?.split(added) ?? [];
    if (around.length === 2) return differ(around.join(old), around.join(added));
    return differ(old.replace(COMMENT_BODY, ""), added.replace(COMMENT_BODY, ""));
  });
});
