/** PowerShell: Pester. */
import type { Framework } from "../framework.ts";

export const POWERSHELL: Framework = {
  declares: /(?<=(?:^|[{;])[ \t]{0,80})It(?= +["'$-])/gim,
  assertions: [
    ["suffix", /\|\s*Should\b/gi],
    ["call", /(?<=^[ \t]{0,80})(?<!\|\s{0,80})(?:Should|Assert-\w+)\b/gim],
  ],
  skips: [
    {
      pattern: /-(?:Skip|Pending)\b:?(?<=\b(?:It|Describe|Context) [^{|\n]{1,300})/gi,
      reach: "next",
      when: true,
    },
    {
      pattern: /\bSet-ItResult\b.{0,200}?-(?:Skipped|Inconclusive|Pending)\b|\bSet-TestInconclusive\b/gi,
      reach: "around",
    },
  ],
  catchesFailure: /^catch\b/i,
};
