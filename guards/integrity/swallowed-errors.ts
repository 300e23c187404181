import { hasGeneratedHeader, kindOf } from "../analysis/files/classify.ts";
import { isNotebook, sourceTexts } from "../analysis/source/texts.ts";
import { count, flag } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import { mayConcernErrors } from "./swallowed-errors/triggers.ts";

export default defineGuard({
  id: "swallowed-errors",
  summary: "Refuses new code that catches an error and drops it.",
  details:
    `Judges edits to source other than tests, notebooks and the scripts of Vue and Svelte components included, and counts only what is new.

It blocks:

- an empty \`except\`, \`catch\`, \`rescue\` or \`.catch\` callback (comments, \`pass\` and a docstring are empty), \`rescue nil\` and \`suppress(Exception)\`;
- a catch-all that only continues or returns nothing;
- in Go, \`_ = err\`, an error check that is empty or returns \`nil\`, and a discarded write such as \`_ = tx.Commit()\`;
- in Rust, an empty \`Err(_)\` arm;
- in PowerShell, \`SilentlyContinue\` or \`Ignore\` as an error action;
- any handler that raised or logged and now does neither, and a result that was checked (\`?\`, \`err\`) and is now discarded.

It warns about Go's other ignored results and about new excuse comments such as \`TODO\` or \`good enough\`.

Narrow idioms pass: an optional import, a file that is already gone, a cancellation, a missing key, a conversion that falls back on a default or another reading, one kind of error singled out while the rest are reported, a predicate that answers false, a failed \`close\`, a \`Get-Command\` that finds nothing. So does an old swallow, also when it moves. Naming a kind is not enough: \`except OSError: pass\` around a write is a swallow.

To keep a swallow, put \`swallow-ok: <reason>\` in a comment between the handler's head and the end of its body.

The guard reads text, not types: it cannot see that an unchecked call returns an error.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  markers: ["swallow-ok"],
  options: {
    strict: flag(false, "Block ignored Go results and excuse comments, instead of warning."),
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
      if (!context.options.neighbourhood && !mayConcernErrors(language, before, after)) return;
      if (hasGeneratedHeader(change.existed ? before : after)) return;
      const { review } = await import("./swallowed-errors/review.ts");
      return review(change, { language, before, after }, context);
    },
  },
});
