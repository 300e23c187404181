/** Follows credentials through a command line: from files, variables and programs, along pipes, to where they end. */
import type { Channel, Command, Context, Finding } from "../../guard.ts";
import { findCredentials } from "../../analysis/credentials.ts";
import { baseName, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import { filtered } from "./filters.ts";
import { printedBy } from "./inline-scripts.ts";
import { type Exposure, objectionsTo } from "./objections.ts";
import { filesRead } from "./operands.ts";
import * as programs from "./programs.ts";
import { withoutSkipped } from "./searches.ts";
import {
  type Content,
  contentOfFile,
  contentOfVariable,
  joined,
  narrowed,
  NOTHING,
  type Secret,
  shows,
} from "./sources.ts";
import { load, type Loaded, namedVariable, variablesIn, wholeEnvironment } from "./variables.ts";

/** What the commands so far have left behind. */
interface Flow {
  context: Context;
  /** By the pipe, the file's path or the substitution's placeholder. What `read` puts into variables is here too. */
  written: Map<Channel | string, Content>;
  loaded: Loaded;
  exposures: Exposure[];
}

const LOCAL = /(?:^|\/\/|@)(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/;

/** `printed` names the variables that the line prints without a command. */
export async function judgeFlow(printed: string[], context: Context): Promise<Finding[]> {
  const flow: Flow = { context, written: new Map(), loaded: new Map(), exposures: [] };
  for (const effect of context.effects) {
    context.checkDeadline();
    if (effect.kind === "command") write(await outputOf(effect, flow), effect.output, flow);
    if (effect.kind === "move") {
      write(await contentAt(effect.from, flow), { kind: "file", path: effect.to }, flow);
    }
    if (effect.kind !== "change" || effect.origin.by !== "shell") continue;
    const { command } = effect.origin;
    const copied = command.program === "tee" ? piped(command, flow) : undefined;
    const content = copied ??
      (effect.source === undefined ? undefined : await contentAt(effect.source, flow));
    if (content) write(content, { kind: "file", path: effect.path }, flow);
  }
  for (const name of printed) write(contentOfVariable(name, context.env[name]), { kind: "agent" }, flow);
  return await objectionsTo(flow.exposures.filter(({ secrets }) => secrets.length > 0), context);
}

function write(content: Content, channel: Channel, { written, exposures }: Flow): void {
  if (channel.kind === "agent") return void exposures.push({ to: "agent", secrets: content.secrets });
  if (channel.kind === "file") exposures.push({ to: "file", path: channel.path, secrets: content.secrets });
  const key = channel.kind === "pipe"
    ? channel
    : channel.kind === "file"
    ? channel.path
    : channel.placeholder;
  if (content.secrets.length > 0) written.set(key, joined([written.get(key) ?? NOTHING, content]));
}

function piped({ pipe }: Command, { written }: Flow): Content {
  return pipe && written.get(pipe) || NOTHING;
}

async function contentAt(path: string, { written, context }: Flow): Promise<Content> {
  const real = context.files.real(path);
  return written.get(real) ?? written.get(path) ?? await contentOfFile(real, context) ?? NOTHING;
}

/** The credentials that a command prints. What it sends away is recorded on the way. */
async function outputOf(command: Command, flow: Flow): Promise<Content> {
  const name = programs.nameOf(command);
  const { context, loaded } = flow;
  const shown = () => quote([command.program, ...command.args.slice(0, 3)].join(" "), 60);
  if (programs.printsCredential(command)) {
    return { secrets: [{ from: "program", source: shown(), kind: "a credential" }] };
  }
  if (programs.dumpsRemotely(command)) {
    return { secrets: [{ from: "guess", source: "a remote environment", kind: "credentials" }] };
  }
  if (programs.dumpsEnvironment(command)) return dumped(command, flow);
  if (programs.ECHOES.has(name)) return expandedIn(command.args.join(" "), command, flow);
  if (programs.INTERPRETER.test(name) && !programs.isReader(command)) {
    return await printedByScript(command, flow);
  }

  const input = await inputOf(command, flow);
  if (name === "source" || name === ".") load(input.text ?? "", loaded);
  else if (/^(?:read|mapfile|readarray)$/.test(name)) flow.written.set(`variables ${command.inputs}`, input);
  else if (programs.publishes(command) || programs.uploads(command)) send(command, input, flow);
  else if (input.secrets.length > 0 && programs.printsInput(command)) {
    return narrowed(input, await filtered(command, input.text, context));
  }
  return NOTHING;
}

async function inputOf(command: Command, flow: Flow): Promise<Content> {
  const contents = [piped(command, flow)];
  if (command.text.includes("<<")) contents.push(expandedIn(command.stdin ?? "", command, flow));
  const found = [];
  for (const path of filesRead(command, flow.context)) {
    const isEnvironment = path.startsWith("/proc/") && baseName(path) === "environ";
    const content = isEnvironment
      ? wholeEnvironment(command, flow.loaded, flow.context)
      : await contentAt(path, flow);
    if (content.secrets.length > 0) found.push({ path, content });
  }
  return joined([
    ...contents,
    ...(await withoutSkipped(found, command, flow.context)).map(({ content }) => content),
  ]);
}

function dumped(command: Command, { loaded, context }: Flow): Content {
  const names = command.program === "env" || command.program === "ps"
    ? []
    : command.args.flatMap((arg) => /^(?:env:[\\/]?)?(\w+)$/i.exec(arg)?.[1] ?? []);
  if (names.length === 0) return wholeEnvironment(command, loaded, context);
  return joined(names.map((name) => namedVariable(name, command, loaded, context)));
}

/** The credentials that variables and substitutions have put into a text. */
function expandedIn(text: string, command: Command, { written, loaded, context }: Flow): Content {
  const substituted = [...written].flatMap(([key, { secrets }]) =>
    typeof key === "string" && !isKnown(key) && text.includes(key)
      ? secrets
      : secrets.filter(({ value }) => value !== undefined && shows(text, value))
  );
  const named = variablesIn(text).flatMap((name) => namedVariable(name, command, loaded, context).secrets);
  return { text: isKnown(text) ? text : undefined, secrets: [...substituted, ...named] };
}

async function printedByScript(command: Command, flow: Flow): Promise<Content> {
  const { args, cwd, program, stdin = "" } = command;
  const { context, loaded } = flow;
  const script = [...args.filter((arg) => !/^-\S*$/.test(arg)), stdin].join("\n");
  const printsResult = /^(?:node|bun)/.test(program) && args.some((arg) => /^(?:-pe?|--print)$/.test(arg));
  const { files, variables, environment } = printedBy(script, printsResult);
  const resolve = (file: string) => resolvePath(cwd, file, context.home);
  if (/dotenv/.test(command.text)) load((await contentAt(resolve(".env"), flow)).text ?? "", loaded);
  return joined([
    ...await Promise.all(files.map((file) => contentAt(resolve(file), flow))),
    ...variables.map((name) => namedVariable(name, command, loaded, context)),
    ...environment ? [wholeEnvironment(command, loaded, context)] : [],
  ]);
}

function send(command: Command, input: Content, flow: Flow): void {
  const { program, args, stdin = "" } = command;
  const expanded = expandedIn(args.join(" "), command, flow).secrets;
  if (programs.publishes(command)) {
    const typed = findCredentials([...args, stdin].join("\n")).filter(({ mayBe }) => !mayBe)
      .map(({ kind, value }): Secret => ({ from: "program", source: "", kind, value }));
    flow.exposures.push({ to: "readers", program, secrets: [...input.secrets, ...expanded, ...typed] });
  } else if (!args.some((arg) => LOCAL.test(arg))) {
    // One credential in a request is how a client signs in. A file of them, or several at once, is an upload.
    const bulk = expanded.filter(({ from }) => from === "file" || from === "guess");
    const sent = command.text.includes("<<") ? [] : input.secrets;
    flow.exposures.push({ to: "machine", program, secrets: [...sent, ...bulk.length > 2 ? bulk : []] });
  }
}
