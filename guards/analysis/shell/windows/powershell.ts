/** Follows a PowerShell script to the same effects as a Bash one. Native programs are handled as they are there. */
import type { Channel } from "../../../guard.ts";
import { UNKNOWN } from "../../../shared/text.ts";
import { unroll } from "../loops.ts";
import { writeFile } from "../files.ts";
import { recordBareRedirect } from "../command.ts";
import { deeper, type Frame, unknown } from "../state.ts";
import {
  computed,
  concatenate,
  joinLines,
  linesOf,
  literal,
  settle,
  SILENT,
  type Stream,
  UNKNOWN_STREAM,
} from "../streams.ts";
import { refuseHugeScript } from "../syntax/size-limit.ts";
import { findCmdlet, runCmdlet } from "./binding.ts";
import { asWord, matchPaths } from "./paths.ts";
import { parsePowerShell, type PipelineStage, type PowerShellStatement, type Term } from "./syntax.ts";
import {
  isExpression,
  type PowerShellFrame,
  valuesOfExpression,
  valuesOfStatements,
  valuesOfTerms,
  variableKey,
} from "./values.ts";

/** Keywords whose conditions and blocks are all evaluated once, whether or not they would run. */
const KEYWORD =
  /^(?:if|elseif|else|while|do|for|switch|try|catch|finally|trap|begin|process|end|param|function|filter|invoke-command|icm|start-job|measure-command)$/;

export function evaluatePowerShell(text: string, frame: Frame): Promise<Stream> {
  refuseHugeScript(text);
  const { body, comments } = parsePowerShell(text);
  for (const comment of comments) frame.analysis.script.comments.push(comment);
  return runStatements(body, { ...frame, env: {}, emptying: new Map(), text, runStatements });
}

async function runStatements(body: PowerShellStatement[], place: PowerShellFrame): Promise<Stream> {
  const outputs: Stream[] = [];
  for (const [index, statement] of body.entries()) {
    if (statement.assigns !== undefined) {
      const key = variableKey(statement.assigns);
      place.scope.variables.set(key, await valuesOfStatements([{ ...statement, assigns: undefined }], place));
      if (!key.startsWith("$")) place.scope.exported.add(key);
      continue;
    }
    const last = index === body.length - 1 && statement.followedBy === ";"
      ? place.followedBy
      : statement.followedBy;
    const emptying = new Map<string, string>();
    let { stdin, pipe } = place;
    for (const [position, stage] of statement.stages.entries()) {
      const followedBy = position < statement.stages.length - 1 ? "|" : last;
      const output: Channel = position < statement.stages.length - 1 ? { kind: "pipe" } : place.output;
      const { text } = stage;
      stdin = await runStage(stage, { ...place, stdin, pipe, output, followedBy, emptying, text }, emptying);
      pipe = output;
    }
    outputs.push(stdin);
  }
  return concatenate(outputs);
}

async function runStage(
  { terms, redirects }: PipelineStage,
  outer: PowerShellFrame,
  emptying: Map<string, string>,
): Promise<Stream> {
  const { scope: { exported, variables }, analysis: { effects, disk } } = outer;
  disk.spend(1);
  const place = {
    ...outer,
    env: Object.fromEntries([...exported].map((name) => [name, variables.get(name)?.join(" ") ?? ""])),
  };
  const firstEffect = effects.length;
  // A target is worked out after the command, which then is only known to write to some file.
  const channel: Channel = redirects.some(({ stdout }) => stdout)
    ? { kind: "file", path: UNKNOWN }
    : place.output;
  let output = await runTerms(terms, { ...place, output: channel }, emptying);

  for (const { target, append, stdout } of redirects) {
    const [{ values: [path] }] = await valuesOfTerms([target], place);
    if (path !== undefined && !/^nul$/i.test(path)) {
      const command = effects.slice(firstEffect).findLast((effect) => effect.kind === "command") ??
        recordBareRedirect(place);
      const content = stdout ? await settle(output) : UNKNOWN_STREAM;
      writeFile({ ...place, command }, asWord(path, place), append ? "append" : "overwrite", content);
    }
    if (stdout) output = SILENT;
  }
  return output;
}

async function runTerms(all: Term[], place: PowerShellFrame, emptying: Map<string, string>): Promise<Stream> {
  const called = /^(?:[&.]|return)$/i.test(all[0]?.bare ?? "");
  const terms = called ? all.slice(1) : all;
  const keyword = terms[0]?.bare?.toLowerCase() ?? "";
  if (terms.length === 0) return SILENT;
  if (keyword === "foreach" && terms[1]?.parts[0]?.kind === "group") return forEach(terms, place);
  if (/^(?:foreach|foreach-object|%|where|where-object|\?)$/.test(keyword)) {
    return perItem(terms, place, emptying);
  }
  if (KEYWORD.test(keyword) || blockOf(terms[0])) return runAll(terms, place);
  if (!called && isExpression(terms)) return literal(joinLines(await valuesOfExpression(terms, place)));

  const [{ values: [name = ""] }, ...args] = await valuesOfTerms(terms, place);
  if (/^(?:iex|invoke-expression)$/i.test(name)) {
    const given = args.filter(({ term }) => !term.bare?.startsWith("-")).flatMap(({ values }) => values);
    return evaluatePowerShell(
      given.length > 0 ? given.join("\n") : (await settle(place.stdin)).read(),
      deeper(place, name),
    );
  }
  const cmdlet = findCmdlet(name);
  if (cmdlet) return runCmdlet(cmdlet, args, place, emptying);
  const words = args.flatMap(({ term, values }) =>
    term.bare?.includes("*") ? matchPaths(values, place, emptying) : values
  );
  return place.invoke([name, ...words], place);
}

function blockOf({ parts: [part] }: Term): PowerShellStatement[] | undefined {
  return part?.kind === "block" ? part.body : undefined;
}

async function runAll(terms: Term[], place: PowerShellFrame): Promise<Stream> {
  // What is sent to another machine touches no file here.
  if (terms.some(({ bare }) => /^-(?:computername|session)$/i.test(bare ?? ""))) return UNKNOWN_STREAM;
  const outputs: Stream[] = [];
  for (const term of terms) {
    const block = blockOf(term);
    if (block) outputs.push(await runStatements(block, deeper(place)));
    else await valuesOfTerms([term], place);
  }
  return outputs.length === 1 ? outputs[0] : UNKNOWN_STREAM;
}

/** `foreach ($item in …) { … }` */
async function forEach([, { parts: [head] }, ...rest]: Term[], place: PowerShellFrame): Promise<Stream> {
  const statement = head.kind === "group" ? head.body[0] : undefined;
  const [first, ...piped] = statement?.stages ?? [];
  const variable = first?.terms[0]?.parts[0];
  if (!statement || variable?.kind !== "variable") return runAll(rest, place);
  const stages = [{ ...first, terms: first.terms.slice(2) }, ...piped];
  return unroll(await valuesOfStatements([{ ...statement, stages }], place), place, (item) => {
    place.scope.variables.set(variableKey(variable.name), [item ?? unknown(`$${variable.name}`)]);
    return runAll(rest, place);
  });
}

/** `ForEach-Object` and `Where-Object`, which run their block with each piped item as `$_`. */
async function perItem(
  [name, ...rest]: Term[],
  outer: PowerShellFrame,
  emptying: Map<string, string>,
): Promise<Stream> {
  const filters = /^[w?]/i.test(name.bare!);
  const block = rest.map(blockOf).findLast((body) => body !== undefined);
  const items = linesOf((await settle(outer.stdin)).read());
  const place = { ...outer, stdin: UNKNOWN_STREAM };
  if (filters) emptying.clear();

  const lines: string[] = [];
  let doubtful = block === undefined;
  for (const item of items) {
    place.scope.variables.set("$_", [item]);
    const values = await valuesOfStatements(block ?? filterOn(rest), place);
    if (filters) doubtful ||= !/^(?:True|False)$/.test(values.join());
    if (block && !filters) lines.push(joinLines(values));
    else if (values.join() !== "False") lines.push(`${item}\n`);
  }
  // An item that may or may not pass is kept, for whatever deletes it, and the text as a whole is unknown.
  return computed(() => lines.join("") + (doubtful ? `${UNKNOWN}\n` : ""));
}

/** `Where-Object Name -like x` means `{ $_.Name -like x }`. */
function filterOn([property, ...rest]: Term[]): PowerShellStatement[] {
  if (property?.bare === undefined) return [];
  const subject: Term = {
    parts: [{ kind: "variable", name: "_" }, { kind: "member", name: property.bare }],
    listed: false,
  };
  return [{ stages: [{ terms: [subject, ...rest], redirects: [], text: "" }], followedBy: ";" }];
}
