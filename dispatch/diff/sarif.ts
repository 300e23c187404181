/** Remarks on a diff as a SARIF 2.1.0 log, which code scanning services read. */
import { printable } from "../../guards/shared/text.ts";
import { loadGuards } from "../load-guards.ts";
import { VERSION } from "../version.ts";
import type { Remark } from "./check.ts";
import { CONFIGURATION } from "./disarming.ts";
import { DIFF_GUARDS } from "./judge.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

export async function asSarif(remarks: Remark[]): Promise<string> {
  const rules = [...await loadGuards(DIFF_GUARDS), CONFIGURATION].map(({ id, summary }) => ({
    id,
    shortDescription: { text: summary },
  }));
  const run = {
    tool: { driver: { name: "Interlock", version: VERSION, rules } },
    results: remarks.map(resultOf),
  };
  return JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2);
}

function resultOf({ level, guard, path, line, message, hint }: Remark): object {
  const uri = path.split("/").map(encodeURIComponent).join("/");
  const isAcknowledged = level === "acknowledged";
  return {
    ruleId: guard,
    // Not every service reads suppressions, and none should fail on what was acknowledged.
    level: isAcknowledged ? "note" : level,
    message: { text: literal(hint && level === "error" ? `${message} ${hint}` : message) },
    locations: [{
      physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } },
    }],
    suppressions: isAcknowledged ? [{ kind: "inSource" }] : undefined,
  };
}

/** In a SARIF message, braces make a placeholder, and brackets a link. */
function literal(text: string): string {
  return printable(text).replace(/[{}]/g, "$&$&").replace(/\[([^[\]]*)\](?=\()/g, "\\[$1\\]");
}
