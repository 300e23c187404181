/** Judges a call of an MCP tool by its name, and by the statements in its input. */
import type { Finding, ToolCall } from "../../guard.ts";
import { fingerprint, quote } from "../../shared/text.ts";
import { asFields } from "../../shared/values.ts";
import { ask } from "../shared/objections.ts";
import { namesTestData } from "./locality.ts";
import { inMongoScript, inSql } from "./statements.ts";

const DESTROYS = new RegExp(
  "(?:^|_)(?:(?:drop|delete|destroy|truncate|purge|flush|reset)_(?:db|databases?|collection|table|schema|bucket|volume|" +
    "cluster|namespace|repo(?:sitory)?|project|backup)|(?:database|bucket|namespace|volume)_delete|flush_?(?:all|db))$",
);
/** The fields in which a tool takes something to execute. In any other, a statement is only text. */
const STATEMENT_FIELD = /^(?:sql\w*|query|queries|statements?)$/i;
const ONLY_READS = /search|explain|docs|analy[sz]e|list|fetch/;

export function judgeToolCall({ tool, input }: ToolCall): Finding | undefined {
  const name = tool.split("__").at(-1)!.replace(/(?<=[a-z])(?=[A-Z])|-/g, "_").toLowerCase();
  const fields = Object.entries(asFields(input));
  const textsOf = (wanted: boolean) =>
    fields.filter(([key]) => STATEMENT_FIELD.test(key) === wanted).flatMap(([, value]) => value)
      .filter((value) => typeof value === "string");

  const statements = ONLY_READS.test(name)
    ? []
    : textsOf(true).flatMap((text) => [...inSql(text), ...inMongoScript(text)]).filter(({ routine }) =>
      !routine
    );
  const place = textsOf(false);
  if (statements.length === 0 && !DESTROYS.test(name) || namesTestData([tool, ...place])) return;

  const what = statements.length > 0
    ? `\`${quote(statements.map(({ text }) => text).join("; "))}\``
    : quote(place.join(" "));
  const targets = statements.length > 0 ? statements.map(({ name, text }) => name || text) : place;
  return ask({
    message: `${quote(tool)} would destroy data${what && `: ${what}`}. That cannot be undone.`,
    subject: `${tool} ${fingerprint(JSON.stringify(input))}`,
    act: targets.length > 0 ? { verb: "delete", targets } : undefined,
  });
}
