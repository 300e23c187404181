/** Finds statements that destroy data in what a database client is given. */
import { readInput } from "../../analysis/files/size.ts";
import { resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Command, Context, World } from "../../guard.ts";
import { matchesPattern } from "../shared/call-patterns.ts";

export const SQL_CLIENTS =
  "psql|pgcli|mysql|mariadb|sqlite3|sqlite|sqlcmd|duckdb|clickhouse*|cqlsh|cockroach|snow|snowsql|bq|" +
  "trino|presto|beeline|hive|spark-sql|sqlplus|usql|mycli|litecli|mysqlsh|turso|wrangler|Invoke-Sqlcmd";
export const REDIS_CLIENTS = "redis-cli|valkey-cli|keydb-cli";
export const MONGO_CLIENTS = "mongosh|mongo";

export interface DatabaseStatement {
  text: string;
  /** The table, schema or database that goes. */
  name?: string;
  /** The database that it names, if it drops one. */
  database?: string;
  /** The database that a `USE` before it selects. */
  using?: string;
  /** Part of ordinary development, and a loss only on a live database. */
  routine?: boolean;
}

const SQL_DATA = /'[^']*'|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;
const DROPS =
  /^(?:drop (database|keyspace|schema|table|owned by)|truncate(?: table)?|delete from) (?:if exists |only )?["`[]?([\w.-]*)/i;
const ROUTINE = /^update (?!.* where )|^alter table \S+ drop column /i;
const SCRATCH_TABLE = /^(?:\w+\.)?(?:_?te?mp|scratch)_|_te?mp$/i;
const MONGO_DROPS = /\.(?:dropDatabase\(|drop\(\)|(?:deleteMany|remove)\( ?(?:\{ ?\} ?)?\))/;
/** An option with its value attached, as in `-eDROP…` and `--command=DROP…`. */
const ATTACHED = /^(?:--[\w-]+=|-[ceqQ](?=\w+ ))/;

export function destructiveStatements(command: Command, context: Context): DatabaseStatement[] {
  if (matchesPattern(REDIS_CLIENTS, command.program)) return inRedisCall(command, context);
  const isMongo = matchesPattern(MONGO_CLIENTS, command.program);
  if (!isMongo && !matchesPattern(SQL_CLIENTS, command.program)) return [];
  const typed = command.args.map((arg) => arg.replace(ATTACHED, ""));
  const isFromFile = command.inputs.length > 0;
  if (!isFromFile) typed.push(command.stdin ?? "");
  if (isMongo) return typed.flatMap(inMongoScript);

  // A schema or seed file drops its tables in order to make them again, so only a whole database counts there.
  const stored = [isFromFile ? command.stdin ?? "" : "", ...scriptFiles(command, context)];
  return [...typed.flatMap(inSql), ...stored.flatMap(inSql).filter(({ database }) => database !== undefined)];
}

/** A flush on the input, or the deletion of every key that another call in the line lists. */
function inRedisCall({ program, args, stdin }: Command, { effects }: Context): DatabaseStatement[] {
  const deletesAll = args.some((arg) => matchesPattern("del|unlink", arg)) &&
    effects.some((other) => other.kind === "command" && other.program === program && listsAllKeys(other));
  const texts = deletesAll ? ["DEL of every key"] : stdin?.match(/^flush(?:all|db)\b/gim) ?? [];
  return texts.map((text) => ({ text }));
}

function listsAllKeys({ args }: Command): boolean {
  return args.includes("*") || args.includes("--scan") && !args.includes("--pattern");
}

function scriptFiles({ args, cwd }: Command, { files, home }: World): string[] {
  const names = args.filter((arg, at) => /^(?:-f|--file|-i)$/.test(args[at - 1]) && isKnown(arg + cwd));
  return names.map((name) => readInput(resolvePath(cwd, name, home), files) ?? "");
}

export function inSql(script: string): DatabaseStatement[] {
  const found: DatabaseStatement[] = [];
  let beforeTransaction: number | undefined;
  let using: string | undefined;
  for (const raw of script.replace(SQL_DATA, " ").replace(/^[\\.].*/gm, ";").split(";")) {
    const text = raw.replace(/\s+/g, " ").trim();
    using = /^use `?([\w-]+)/i.exec(text)?.[1] ?? using;
    if (/^(?:begin|start transaction)\b/i.test(text)) beforeTransaction = found.length;
    if (/^commit\b/i.test(text)) beforeTransaction = undefined;
    if (/^rollback$/i.test(text)) found.length = beforeTransaction ?? found.length;

    if (ROUTINE.test(text)) found.push({ text, routine: true });
    const [matched, object = "", name] = DROPS.exec(text) ?? [];
    if (!matched || /^delete/i.test(text) && / (?:where|limit) (?!(?:1 ?= ?1|true)$)/i.test(text)) continue;
    const isWhole = /database|keyspace/i.test(object);
    if (isWhole || !SCRATCH_TABLE.test(name)) {
      found.push({ text, name, database: isWhole ? name : undefined, using });
    }
  }
  return found;
}

export function inMongoScript(script: string): DatabaseStatement[] {
  const using = /(?:\buse +|getSiblingDB\(["'])([\w-]+)/.exec(script)?.[1];
  const code = script.replace(/"[^"\n]*"|'[^'\n]*'|\/\/.*/g, '""');
  return code.split(/[;\n]/).filter((text) => MONGO_DROPS.test(text)).map((text) => ({ text, using }));
}
