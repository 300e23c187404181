/** The required commands that the record does not show to have passed since the last edit that matters. */
import { operationsIn, SessionRecord } from "../../analysis/claims/record.ts";
import { checkOf } from "../../analysis/claims/runs/runners.ts";
import { runHistory } from "../../analysis/claims/runs/history.ts";
import { LaterEdits, type Reach } from "../../analysis/claims/runs/staleness.ts";
import { type CheckKind, languagesNamed } from "../../analysis/claims/runs/tools.ts";
import { describeRun } from "../../analysis/claims/verify/checks.ts";
import { analyseShell } from "../../analysis/shell/analyse.ts";
import type { Command, Context, World } from "../../guard.ts";
import { quote } from "../../shared/text.ts";

type RequiredChecksContext = Context<{ commands: string[] }>;

export interface Unmet {
  name: string;
  why: string;
}

interface Required {
  name: string;
  command: Command;
  kind: CheckKind;
  reach: Reach;
}

export async function unmetAtStop(context: RequiredChecksContext): Promise<Unmet[]> {
  const record = await openRecord(context);
  if (!record) return [];
  const thisTurn = new LaterEdits(context);
  for (const step of record.steps()) {
    if (step.kind === "prompt") break;
    if (step.kind !== "call") continue;
    for (const operation of (await record.operationsOf(step)).toReversed()) await thisTurn.add(operation);
  }
  // A turn that only answers a question is not sent back for what an earlier one left undone.
  return unmetAmong(
    context,
    async (required) => await editFor(required, thisTurn) && whyUnmet(required, record),
  );
}

/** The commands before the push in its own call have not run yet, and are judged by how they are joined to it. */
export async function unmetAtPush(push: Command, context: RequiredChecksContext): Promise<Unmet[]> {
  const record = await openRecord(context);
  const before = context.effects.slice(0, context.effects.indexOf(push)).flatMap(operationsIn).reverse();
  return unmetAmong(context, async (required) => {
    const later = new LaterEdits(context);
    let isChained = true;
    for (const operation of before) {
      if (operation.kind === "command") isChained &&= operation.followedBy === "&&";
      if (operation.kind === "command" && isChained && isRunOf(required, operation, context)) {
        return undefined;
      }
      await later.add(operation);
      const edit = await editFor(required, later);
      if (edit) return `it does not run after ${edit} in this command`;
    }
    return record && whyUnmet(required, record);
  });
}

async function openRecord(context: RequiredChecksContext): Promise<SessionRecord | undefined> {
  const transcript = await context.transcript();
  return transcript && new SessionRecord(transcript, context);
}

async function unmetAmong(
  context: RequiredChecksContext,
  judge: (required: Required) => Promise<string | undefined>,
): Promise<Unmet[]> {
  const unmet: Unmet[] = [];
  for (const script of context.options.commands) {
    const effects = await analyseShell(
      { kind: "shell", dialect: "bash", script },
      context.packageFolder ?? context.project.root,
      context,
    );
    const commands = effects.flatMap(operationsIn).filter((one) => one.kind === "command")
      .filter(({ program }) => !/^(?:cd|pushd|export|source|\.|)$/.test(program));
    for (const command of commands) {
      const why = await judge(requirementOf(script, command));
      if (!why) continue;
      unmet.push({ name: quote(script), why });
      break;
    }
  }
  return unmet;
}

function requirementOf(name: string, command: Command): Required {
  const { shows = [], selection = [], name: tool = "" } = checkOf(command) ?? {};
  // Comments and layout are a linter's business.
  const reach = {
    languages: languagesNamed(tool.split(" ", 1)),
    cwd: command.cwd,
    selection,
    strict: shows.includes("lint"),
  };
  return { name, command, kind: shows[0] ?? "tests", reach };
}

async function editFor({ kind, reach }: Required, later: LaterEdits): Promise<string | undefined> {
  return await later.spoiling(kind, reach) ?? later.settings;
}

async function whyUnmet(required: Required, record: SessionRecord): Promise<string | undefined> {
  const { kind, reach, name } = required;
  const { runs, edit, settings } = await runHistory(kind, record, {
    reach,
    wanted: ({ command }) => command !== undefined,
    recognise: (command) =>
      isRunOf(required, command, record.world)
        ? { name, selection: [], ...checkOf(command), shows: [kind], known: "task" }
        : undefined,
  });
  const last = runs.find(({ ended }) => ended === "passed" || ended === "failed");
  const since = last ? last.staleAfter ?? last.settingsChanged : edit ?? settings;
  if (!since) return last?.ended === "failed" ? describeRun(last) : undefined;
  return runs[0] && runs[0] !== last && !runs[0].staleAfter
    ? describeRun(runs[0])
    : `it has not run since ${since}`;
}

/** The same check in the same folder, in any spelling, with all of its flags and no narrower. */
function isRunOf({ command: wanted }: Required, command: Command, { project }: World): boolean {
  if (project.locate(command.cwd)?.relative !== project.locate(wanted.cwd)?.relative) return false;
  const [required, ran] = [checkOf(wanted), checkOf(command)];
  const has = (arg: string) => command.args.includes(arg);
  if (!required) return command.program === wanted.program && wanted.args.every(has);
  if (!ran || !required.shows.every((kind) => ran.shows.includes(kind))) return false;
  const isSame = command.program === wanted.program && wanted.args.every(has) ||
    ran.name === required.name && required.selection.every((part) => ran.selection.includes(part)) &&
      wanted.args.filter((arg) => /^-(?!m$)/.test(arg)).every(has);
  return isSame && ran.selection.every((part) => required.selection.includes(part));
}
