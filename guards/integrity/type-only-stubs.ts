import { hasGeneratedHeader, kindOf } from "../analysis/files/classify.ts";
import { languageOf } from "../analysis/files/languages.ts";
import { changedSpan, isNotebook, sourceTexts } from "../analysis/source/texts.ts";
import { quote } from "../shared/text.ts";
import { defineGuard, type Finding } from "../guard.ts";

const MARKERS = ["host-provides", "type-stub-ok"];
const HINT = "Write a real definition, or declare an annotated attribute (`name: Callable[..., T]`).";

export default defineGuard({
  id: "type-only-stubs",
  summary: "Refuses a Python function that exists only for the type checker.",
  details:
    `A function defined under \`if TYPE_CHECKING:\` satisfies the type checker and is missing when the program runs. The guard blocks a new one, in Python source other than tests, unless the same class or module also defines, assigns or imports that name at run time. Mixins get no exemption.

Imports, annotated attributes, overloads, \`Protocol\` classes, \`.pyi\` files and stubs that were already there pass. So does a file that plainly does not parse: an unclosed string or bracket, a missing colon.

To keep a stub, put \`# host-provides: <reason>\` or \`# type-stub-ok: <reason>\` on its lines, or on the line above it or its decorators.

The guard reads one file, so it does not see what a base class defines.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  markers: MARKERS,
  on: {
    async change(change, context) {
      const { path } = change;
      const notebook = isNotebook(path);
      if (!notebook && (languageOf(path) !== "python" || path.endsWith(".pyi"))) return;
      if (kindOf(path, context) !== (notebook ? "other" : "source")) return;
      const { before = "", after } = sourceTexts(change) ?? {};
      if (!after?.includes("TYPE_CHECKING") || hasGeneratedHeader(change.existed ? before : after)) return;
      const { start, end } = changedSpan(before, after);
      if (!/\bdef\b|TYPE_CHECKING/.test(after.slice(start, end))) return;

      const { newStubs } = await import("./type-only-stubs/new-stubs.ts");
      return newStubs(before, after, MARKERS).map(({ name, owner, line, marker }): Finding => ({
        kind: "objection",
        grade: "block",
        message: `\`${quote(name)}\`${owner ? ` in \`${quote(owner)}\`` : ""} is defined only under ` +
          "`TYPE_CHECKING`, so it does not exist at run time.",
        subject: owner ? `${owner}.${name}` : name,
        act: { verb: "edit", targets: [name, "TYPE_CHECKING"] },
        hint: HINT,
        marker: {
          name: MARKERS[0],
          where: "in a comment above it, naming the class that supplies it",
          found: marker,
        },
        path,
        line: notebook ? undefined : line,
      }));
    },
  },
});
