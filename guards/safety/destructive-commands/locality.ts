/** Whether a call is plainly aimed at a test set-up on this machine. Anything unclear is not. */
import { joinPath, resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import { isScratch } from "../../analysis/files/disposable.ts";
import type { Command, World } from "../../guard.ts";

const TEST_WORD =
  /(?<![a-z])(?:tests?(?:db|ing)?|dev(?:db|elopment)?|e2e|ci|te?mp|scratch|sandbox)(?![a-z])/i;
const LIVE_WORD = /(?<![a-z])(?:prod(?:uction)?|live|staging)(?![a-z])/i;
const LOCAL_HOST = /^(?:localhost|127(?:\.\d+){3}|\[?::1\]?|0\.0\.0\.0|host\.docker\.internal|\/.*|)$/;
const LOCAL_CLUSTER = /^(?:--context=)?(?:kind-|k3d-|minikube$|docker-desktop$|rancher-desktop$|orbstack$)/;
const HOST_OPTION = /^(?:-h|-H|-S|--host|--hostname|--server)$/;
const CONNECTION_VARIABLE = /(?:URL|URI|DSN|HOST|DATABASE|_ENV|_DB|_NAME|SETTINGS_MODULE|CONTEXT)$/;
/** A setting that gives a database's address, or may do so. */
const ADDRESS = /:\/\/|^file:|^\.env\.|\0/;

/** `names` are the databases that the call's statements name. */
export function isLocalTestDatabase(command: Command, names: string[], world: World): boolean {
  const { program, args } = command;
  if (/^(?:sqlite3?|duckdb|litecli)$/.test(program)) return isThrowawayFile(command, world);
  if (program === "wrangler") return !args.includes("--remote");

  const settings = settingsOf(command);
  if (program === "prisma" && !settings.some((setting) => ADDRESS.test(setting))) {
    settings.push(urlInEnvFile(command, world));
  }
  // A statement is not part of the address: a table called `test_results` says nothing of its database.
  const words = [
    ...args.filter((arg, at) => !/[\s(]/.test(arg) && !/^-[Uuf]$/.test(args[at - 1])),
    ...settings,
  ];
  if (!isLocal(command, words) || [...words, ...names].some((word) => LIVE_WORD.test(word))) return false;
  if (names.length > 0) return names.every((name) => TEST_WORD.test(name));

  const isNumbered = args.some((arg, at) => args[at - 1] === "-n" && /^[1-9]/.test(arg));
  if (program.endsWith("-cli") && isNumbered && args.some((arg) => /^flushdb$/i.test(arg))) return true;
  return words.some((word) => TEST_WORD.test(word.replace(/\/\/[^/@]*@/, "//")));
}

/** Whether some of these names say `test`, `dev` or the like, and none says `prod`. */
export function namesTestData(names: string[]): boolean {
  return names.some((name) => TEST_WORD.test(name)) && !names.some((name) => LIVE_WORD.test(name));
}

export function isLive(command: Command): boolean {
  return [...command.args, ...settingsOf(command)].some((word) =>
    !word.includes(" ") && LIVE_WORD.test(word)
  );
}

export function isLocalTestService(command: Command): boolean {
  const { program, args } = command;
  const words = [...args, ...settingsOf(command)];
  if (isLive(command) || !isLocal(command, words)) return false;
  if (/docker|podman|nerdctl/.test(program)) {
    const volumes = args.includes("volume") ? args.slice(args.indexOf("volume") + 2) : [];
    const named = volumes.filter((arg) => !arg.startsWith("-"));
    return named.length > 0
      ? named.every((name) => TEST_WORD.test(name))
      : words.some((word) => TEST_WORD.test(word));
  }
  return words.some((word) =>
    LOCAL_CLUSTER.test(word) || /https?:\/\/|^(?:localhost|127\.0\.0\.1):\d/.test(word)
  );
}

/** What says where a call connects, beside its arguments: variables, and the file that `dotenv` takes them from. */
function settingsOf({ env, wrappers, text }: Command): string[] {
  const values = Object.entries(env).flatMap(([name, value]) => CONNECTION_VARIABLE.test(name) ? value : []);
  return wrappers.includes("dotenv") ? [...values, ...text.match(/\.env\.\w+/g) ?? []] : values;
}

function isLocal({ args, env, wrappers }: Command, words: string[]): boolean {
  if (wrappers.some((wrapper) => ["ssh", "kubectl", "heroku"].includes(wrapper))) return false;
  const hosts = [
    ...args.filter((_, at) => HOST_OPTION.test(args[at - 1])),
    ...words.flatMap((word) => /^(?:--host=|-h(?=.))(.*)/.exec(word)?.[1] ?? []),
    ...args.flatMap((arg) => /(?:^|\s)host=(\S*)/.exec(arg)?.[1] ?? []),
    ...words.flatMap((word) => /(?<!s3|gs):\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?]*)/.exec(word)?.[1] ?? []),
    ...Object.entries(env).flatMap(([name, value]) => name.endsWith("HOST") ? value : []),
  ];
  return hosts.every((host) => LOCAL_HOST.test(host.replace(/:\d+$/, "")) || LOCAL_HOST.test(host));
}

/** Prisma takes its address from the `.env` beside it. */
function urlInEnvFile({ cwd }: Command, { files }: World): string {
  const text = isKnown(cwd) ? files.read(joinPath(cwd, ".env")) : undefined;
  return /^DATABASE_URL ?= ?["']?([^\s"']*)/m.exec(text ?? "")?.[1] ?? "";
}

function isThrowawayFile({ args, cwd }: Command, world: World): boolean {
  const file = args.find((arg) => !arg.startsWith("-")) ?? ":memory:";
  if (file === ":memory:") return true;
  const path = resolvePath(cwd, file, world.home);
  const name = world.project.locate(path)?.relative ?? file;
  return isScratch(path, world) || namesTestData([name]);
}
