import { hasGeneratedHeader, kindOf } from "../analysis/files/classify.ts";
import { isNotebook, sourceTexts } from "../analysis/source/texts.ts";
import { defineGuard } from "../guard.ts";
import { mayLoseCode } from "./lost-code/triggers.ts";

export default defineGuard({
  id: "lost-code",
  summary: 'Refuses a stub, or a "rest unchanged" comment, in place of working code.',
  details: `
Compares each function of a source file before and after a change. Tests belong to test-tampering.

| Grade | When |
| --- | --- |
| block | A comment such as \`// ... rest of the file unchanged\` is written where code was. A working function now throws "not implemented", returns before its old code, or does nothing under a \`TODO\`, a "for now" or its own code commented out. |
| note | A working function now does nothing, or returns a constant, with no reason given. New code says that it is not "a real implementation", or a new function holds only a \`TODO\` and a constant. |
| log | A function now does nothing, and a comment in it says why. |

Deleting a function passes, since its callers will show that. So do a method that becomes abstract or deprecated, a body that moves to another function or changed file, a new function that throws "not implemented", and the agent taking back its own code.

**Escape:** add a comment \`stub-ok: <reason>\` in the function.

**Limits:** only named functions are compared, and a body that is cut down but still does something passes.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Stub-Ok",
  markers: ["stub-ok"],
  on: {
    async change(change, context) {
      const kind = kindOf(change.path, context);
      if (kind !== "source" && !(kind === "other" && isNotebook(change.path))) return;
      const { before = "", after } = sourceTexts(change) ?? {};
      if (after === undefined || !mayLoseCode(before, after)) return;
      if (hasGeneratedHeader(change.existed ? before : after)) return;
      return (await import("./lost-code/review.ts")).review(change, context);
    },
  },
});
