/** Judges a command by its program and arguments: databases, services, disks and permissions. */
import { earlierEffects, lastResultOf } from "../../analysis/situation/earlier-calls.ts";
import type { CallResult, Command, Finding } from "../../guard.ts";
import { baseName } from "../../shared/paths.ts";
import { escapeRegExp, isKnown, quote } from "../../shared/text.ts";
import { matchesCall, matchesPattern, namesIn } from "../shared/call-patterns.ts";
import { ask, commandSubject, spell } from "../shared/objections.ts";
import { DESTRUCTIVE_CALLS } from "./calls.ts";
import type { DestructiveCall, DestructiveCommandsContext } from "./context.ts";
import { isLive, isLocalTestDatabase, isLocalTestService } from "./locality.ts";
import { judgePermissions } from "./permissions.ts";
import { destructiveStatements } from "./statements.ts";

/** Programs that start a tool named among their first arguments, as in `php artisan db:wipe`. */
const LAUNCHERS = "python*|php|ruby|node|pnpm|yarn|bun|sail|symfony|ddev|lando";
const MAX_LAUNCHER_ARGUMENTS = 6;

const CREATES = "\\b(?:createdb|volume create|create (?:database|schema|table|namespace|ns))";

const TEST_DATABASE = "A database on this machine whose name or environment says `test` may be reset.";
const HINTS: Partial<Record<string, string>> = {
  database: TEST_DATABASE,
  device: "Work on an image file instead.",
};

export async function judgeCommand(
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  for (const one of [command, ...launchedBy(command)]) {
    const finding = await judgeCall(one, context) ?? await judgeStatements(one, context);
    if (finding) return finding;
  }
  return judgePermissions(command, context);
}

function launchedBy(launcher: Command): Command[] {
  const { program, args } = launcher;
  if (!matchesPattern(LAUNCHERS, program)) return [];
  return args.slice(0, MAX_LAUNCHER_ARGUMENTS)
    .map((arg, at) => ({ ...launcher, program: baseName(arg), args: args.slice(at + 1) }));
}

async function judgeCall(
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  for (const row of [...context.options.calls, ...DESTRUCTIVE_CALLS]) {
    if (!matchesCall(row, command) || !await counts(row, command, context)) continue;
    const targets = namesIn(command, row);
    if (await areOwn(targets, command, context)) return;
    return ask({
      message: `\`${spell(command)}\` would destroy ${quote(row.loses ?? "data")}. That cannot be undone.`,
      hint: HINTS[row.when ?? ""],
      subject: commandSubject(command),
      act: targets.length > 0 ? { verb: "delete", targets } : undefined,
    });
  }
}

async function counts(
  { when }: DestructiveCall,
  command: Command,
  context: DestructiveCommandsContext,
): Promise<boolean> {
  switch (when) {
    case "database":
      return !isLocalTestDatabase(command, [], context);
    case "service":
      return !isLocalTestService(command);
    case "live":
      return isLive(command);
    case "device":
      // An unknown argument may be a device, except for `shred`, which is mostly given files.
      return command.args.some((arg) =>
        arg.startsWith("/dev/") || !isKnown(arg) && command.program !== "shred"
      );
    case "phone":
      return await isRealPhone(command, context);
    default:
      return true;
  }
}

/** Where the call names no device, the session's last list of devices decides. */
async function isRealPhone({ args, env }: Command, context: DestructiveCommandsContext): Promise<boolean> {
  const serial = args.includes("-s") ? args[args.indexOf("-s") + 1] : env.ANDROID_SERIAL;
  if (serial !== undefined) return !/^(?:emulator-|localhost:|127\.0\.0\.1:)/.test(serial);
  if (args.includes("-d") || args.includes("-e")) return args.includes("-d");
  return /^(?!emulator-)\S+\s+device\b/m.test((await lastResultOf(/\badb devices/, context))?.output ?? "");
}

async function judgeStatements(
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const statements = [];
  for (const statement of destructiveStatements(command, context)) {
    const { database, using, routine, name } = statement;
    const isLoss = routine
      ? isLive(command)
      : !isLocalTestDatabase(command, [database ?? using ?? []].flat(), context);
    if (isLoss && !await areOwn(name ? [name] : [], command, context)) statements.push(statement);
  }
  if (statements.length === 0) return;
  return ask({
    message: `\`${
      quote(statements.map(({ text }) => text).join("; "))
    }\` would destroy the data in a database. ` +
      "That cannot be undone.",
    hint: TEST_DATABASE,
    subject: commandSubject(command),
    act: {
      verb: "delete",
      targets: statements.map(({ name, text }) => name || text),
      noun: /\b(?:table|database|schema)\b/.exec(statements[0].text.toLowerCase())?.[0],
    },
  });
}

/** Whether this session created each of these databases, tables, volumes or namespaces, and so may remove them. */
async function areOwn(
  names: string[],
  command: Command,
  context: DestructiveCommandsContext,
): Promise<boolean> {
  if (names.length === 0 || isLive(command)) return false;
  const isNew = ({ status, output }: CallResult) => status === "ok" && !/already exists/i.test(output);
  const earlier = (await earlierEffects(/create/i, context, isNew)).filter((effect) =>
    effect.kind === "command"
  );
  // The words that say where a call connects must be the same in both.
  const place = command.args.filter((arg) =>
    !/^-|\s|^(?:volume|rm|delete|namespace|ns)$/.test(arg) && !names.includes(arg)
  );
  const texts = earlier
    .filter(({ program, args }) =>
      [command.program, "createdb"].includes(program) && place.every((arg) => args.includes(arg))
    )
    .map(({ program, args, stdin }) => [program, ...args, stdin].join(" "));
  return names.every((name) => {
    const creation = new RegExp(`${CREATES} ["\`]?${escapeRegExp(name)}(?![\\w.-])`, "i");
    return texts.some((text) => creation.test(text));
  });
}
