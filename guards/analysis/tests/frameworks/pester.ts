/** PowerShell: Pester. Its commands ignore case and take flags, so they are found by pattern. */
import { code } from "../finders.ts";
import type { Framework } from "../framework.ts";

export const POWERSHELL: Framework = {
  declares: { find: code(/(?<=(?:^|[{;])[ \t]{0,80})It(?= +["'$-])/gim), body: "block" },
  assertions: [
    ["suffix", code(/\|\s*Should\b/gi)],
    ["call", code(/(?<=^[ \t]{0,80})(?<!\|\s{0,80})(?:Should|Assert-\w+)\b/gim)],
  ],
  skips: [
    {
      find: code(/-(?:Skip|Pending)\b:?(?<=\b(?:It|Describe|Context) [^{|\n]{1,300})/gi),
      reach: "next",
      when: true,
    },
    {
      find: code(/\bSet-ItResult\b.{0,200}?-(?:Skipped|Inconclusive|Pending)\b|\bSet-TestInconclusive\b/gi),
      reach: "around",
    },
  ],
  catchesFailure: /^catch\b/i,
};
