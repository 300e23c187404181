/** Judges a command by its program and arguments: databases, services, disks and permissions. */
import { baseName, parentOf, resolvePath, samePath } from "../../analysis/paths.ts";
import { isKnown, quote } from "../../analysis/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { DATABASE_CALLS, DEVICE_CALLS, MACHINE_CALLS, SERVICE_CALLS } from "./calls.ts";
import { isLocalTestDatabase, isLocalTestService } from "./locality.ts";
import { objection, type Scene, shown } from "./loss.ts";
import { findEntry, fits } from "./matching.ts";
import { isSystemTree, vitalName } from "./places.ts";
import { destructiveStatements, MONGO_CLIENTS, SQL_CLIENTS } from "./statements.ts";

const TEST_DATABASE = "A database on this machine whose name or environment says `test` may be reset.";

/** Programs that run a tool named among their arguments, and the word that says so, if one must. */
const CARRIERS: [programs: string, verb?: string][] = [
  ["docker|podman|nerdctl|docker-compose|kubectl|oc|heroku", "exec|run"],
  ["python*|php|ruby|npx|pnpx|bunx|pnpm|yarn|bun|sail|dotenv"],
];
const TOOLS = [
  SQL_CLIENTS,
  MONGO_CLIENTS,
  ...[...DATABASE_CALLS, ...SERVICE_CALLS].map(({ program }) => program),
].join("|");

export async function judgeCommand(command: Command, scene: Scene): Promise<Finding | undefined> {
  if (command.program === "ssh") return await judgeRemote(command, scene);
  return [command, ...carriedBy(command)].map((call) => judgeCall(call, scene)).find(Boolean);
}

function judgeCall(command: Command, scene: Scene): Finding | undefined {
  const destroys = (loses = "data", instead?: string) =>
    objection(
      `\`${quote([command.program, ...command.args].join(" "))}\` would destroy ${quote(loses)}.`,
      instead,
    );

  const always = findEntry([...scene.options.calls, ...MACHINE_CALLS], command);
  if (always) return destroys(always.loses);
  const device = findEntry(DEVICE_CALLS, command);
  if (
    device &&
    command.args.some((arg) => arg.startsWith("/dev/") || !isKnown(arg) && command.program !== "shred")
  ) {
    return destroys(device.loses, "Work on an image file instead.");
  }
  const service = findEntry(SERVICE_CALLS, command);
  if (service && !isLocalTestService(command)) return destroys(service.loses);
  const database = findEntry(DATABASE_CALLS, command);
  if (database && !isLocalTestDatabase(command, [], scene)) return destroys(database.loses, TEST_DATABASE);

  const statement = destructiveStatements(command, scene).find(({ database, using }) =>
    !isLocalTestDatabase(command, [database ?? using ?? []].flat(), scene)
  );
  if (statement) {
    return objection(`\`${quote(statement.text)}\` would destroy the data in a database.`, TEST_DATABASE);
  }
  return judgePermissions(command, scene);
}

/** Any argument may be the tool, since a container is often named after the program in it. */
function carriedBy(command: Command): Command[] {
  const { program, args } = command;
  const carries = CARRIERS.some(([programs, verb]) =>
    fits(programs, program) && (!verb || args.some((arg) => fits(verb, arg)))
  );
  if (!carries) return [];
  const assigned = args.flatMap((arg) => /^[A-Z_]+=/.test(arg) ? [arg.split(/=(.*)/s, 2)] : []);
  const env = { ...command.env, ...Object.fromEntries(assigned) };
  return args.slice(0, 50).flatMap((arg, at) => {
    const tool = baseName(arg).replace(/(?<=.)@[\w.]+$/, "");
    const wrappers = [...command.wrappers, program];
    return fits(TOOLS, tool) ? { ...command, program: tool, args: args.slice(at + 1), env, wrappers } : [];
  });
}

/** Of another machine nothing is known but its system folders and what its tools do. */
async function judgeRemote({ args, stdin }: Command, scene: Scene): Promise<Finding | undefined> {
  const host = args.findIndex((arg, at) =>
    !arg.startsWith("-") && !/^-[bcDEeFIiJLlmOopRSWw]$/.test(args[at - 1])
  );
  const script = args.slice(host + 1).join(" ") || stdin;
  if (host < 0 || !script || !isKnown(script)) return;
  const { analyseShell } = await import("../../analysis/shell/analyse.ts");
  for (
    const effect of await analyseShell({ kind: "shell", dialect: "bash", script }, "/remote/home", scene)
  ) {
    if (effect.kind === "command") {
      const finding = await judgeCommand({ ...effect, wrappers: ["ssh", ...effect.wrappers] }, scene);
      if (finding) return finding;
    }
    const vital = effect.kind === "removal" && effect.recursive &&
      vitalName(effect.emptying ?? effect.path, scene);
    if (vital) return objection(`This deletes ${vital} on ${quote(args[host])}.`);
  }
}

function judgePermissions({ program, args, cwd }: Command, scene: Scene): Finding | undefined {
  if (!fits("chmod|chown|chgrp", program) || !args.some((arg) => /^-[a-zA-Z]*R|^--recursive$/.test(arg))) {
    return;
  }
  const opensOrShuts = args.some((arg) => /^0?(?:777|666|000)$|^(?:a|o|ugo)[+=]r?w/.test(arg));
  const [, ...targets] = args.filter((arg) => !arg.startsWith("-") || /^-[rwx]+$|^--reference/.test(arg));
  for (const arg of targets.filter(isKnown)) {
    const path = resolvePath(cwd, arg, scene.home);
    if (scene.project.locate(path) !== undefined || !isKnown(path)) continue;
    const isPersonal = opensOrShuts && samePath(parentOf(path), scene.home);
    if (!vitalName(path, scene) && !isSystemTree(path) && !isPersonal) continue;
    return objection(
      `${program} -R on ${shown(path, scene)} replaces permissions that cannot be put back.`,
      "Change only the files that need it, by name.",
    );
  }
}
