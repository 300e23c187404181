import type { SearchAction } from "../guards/guard.ts";
import { asText } from "../guards/shared/values.ts";

/** A call of a tool like `grep`. Hosts give a path or a glob as one string, as a list, or not at all. */
export function search(pattern: unknown, paths: unknown, globs: unknown, showsContent = true): SearchAction {
  const texts = (given: unknown) => [given].flat().flatMap((one) => asText(one) || []);
  const given = texts(paths);
  return {
    kind: "search",
    pattern: asText(pattern) ?? "",
    paths: given.length > 0 ? given : ["."],
    globs: texts(globs),
    showsContent,
  };
}
