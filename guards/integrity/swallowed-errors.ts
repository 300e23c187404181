import { hasGeneratedHeader, kindOf } from "../analysis/files/classify.ts";
import { isNotebook, sourceTexts } from "../analysis/source/texts.ts";
import { count, flag } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import { mayConcernErrors } from "./swallowed-errors/triggers.ts";

export default defineGuard({
  id: "swallowed-errors",
  summary: "Refuses new code that catches an error and drops it.",
  details:
    `Judges edits to source other than tests, notebooks and the scripts of Vue and Svelte components included, and counts only what is new. An error is dropped by:

- an empty \`except\`, \`catch\`, \`rescue\` or \`.catch\` callback, \`rescue nil\`, \`suppress(Exception)\`, and a \`runCatching\` whose result nobody reads;
- a catch-all that only continues or returns nothing;
- in Go, \`_ = err\`, an error check that is empty or returns \`nil\`, and a discarded write such as \`_ = tx.Commit()\`;
- in Rust, an empty \`Err(_)\` arm;
- in PowerShell, \`SilentlyContinue\` or \`Ignore\` as an error action.

| Grade | When |
| --- | --- |
| block | A handler that raised or logged now does neither, or a result that was checked is discarded. A catch-all that drops the error, or answers with a fixed value, is put round an existing call. New code drops an error with no comment. |
| note | The comment is a stock phrase, such as "ignore" or "best effort". Or there is none, but the code only reads, or is a Go function with no error to return. |
| log | A comment or a linter's directive says why, in three words or more beyond such phrases. |

These are no finding: clean-up on the way out, a probe, a retry or fallback that can still fail, a failure that is checked afterwards, a conversion that keeps its default, a Go walk callback that goes on to the next item, and an error that is an answer, such as a missing optional import or a cancellation. Nor is an old swallow, also when it moves.

To keep a swallow that is blocked, put \`swallow-ok: <reason>\` in a comment between the handler's head and the end of its body.

The guard reads text, not types: it cannot see that an unchecked call returns an error.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  markers: ["swallow-ok"],
  options: {
    strict: flag(
      false,
      "Also block every ignored Go result, and new comments such as `TODO` or `good enough`.",
    ),
    neighbourhood: flag(false, "Also block old, unmarked swallows in and around the edited function."),
    siblings: count(2, "How many functions on each side of the edited one make up its neighbourhood."),
  },
  on: {
    async change(change, context) {
      const kind = kindOf(change.path, context);
      if (kind !== "source" && !(kind === "other" && isNotebook(change.path))) return;
      const texts = sourceTexts(change);
      if (!texts) return;
      const { language, before, after = change.written } = texts;
      const { strict, neighbourhood } = context.options;
      if (!strict && !neighbourhood && !mayConcernErrors(language, before, after)) return;
      if (hasGeneratedHeader(change.existed ? before : after)) return;
      const { review } = await import("./swallowed-errors/review.ts");
      return review(change, { language, before, after }, context);
    },
  },
});
