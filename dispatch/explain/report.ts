/** Judges one shell command without leaving a trace, and keeps the reasons. */
import { adapterOf } from "../../adapters/hosts.ts";
import { maskSecrets } from "../../guards/analysis/credentials.ts";
import { isKnown, printable, UNKNOWN } from "../../guards/shared/text.ts";
import type { Effect, Event, Mode, Outcome, Project, ShellAction, World } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import type { Config } from "../config/types.ts";
import { gatherEffects } from "../hook/decide.ts";
import { judge } from "../hook/judge.ts";
import { createRun } from "../hook/run.ts";
import { decideAll } from "../hook/decisions.ts";
import type { Decision, Disposition } from "../hook/disposition.ts";
import { markerHint, outcomeOf, placed } from "../hook/verdict.ts";

/** Its texts are safe to show: secrets are masked and control characters dropped. */
export interface Explanation {
  outcome: Outcome;
  effects: EffectReport[];
  guards: GuardReport[];
  warnings: string[];
}

export type EffectReport =
  | { kind: "command"; program: string; args: string[]; cwd: string; wrappers: string[] }
  | { kind: "change"; path: string; how: string; resultKnown: boolean }
  | { kind: "untracking"; path: string }
  | { kind: "removal"; path: string; recursive: boolean }
  | { kind: "move"; from: string; to: string }
  | { kind: "weakening"; how: string };

export interface GuardReport {
  id: string;
  verdict: "block" | "ask" | "warn" | "note" | "log" | "excused" | "skipped" | "pass" | "off";
  mode: Mode;
  /** The configuration behind the mode. */
  why: string;
  messages: string[];
  hints: string[];
}

/** Gravest first. */
const VERDICTS: [Disposition, GuardReport["verdict"]][] = [
  ["block", "block"],
  ["ask", "ask"],
  ["warn", "warn"],
  ["advise", "warn"],
  ["note", "note"],
  ["log", "log"],
];

export async function explain(action: ShellAction, world: World, config: Config): Promise<Explanation> {
  const what = { kind: "beforeCall", call: { tool: "explain", input: {}, action } } as const;
  const event: Event = { session: "", cwd: world.cwd, role: "coordinator", raw: "", what };
  const run = createRun({ world, config, event, host: (await adapterOf()).host });
  const effects = await gatherEffects(run);
  const decisions = await decideAll(await judge(effects, run), "call", run);

  const concerned = Object.keys(REGISTRY)
    .filter((id) => effects.some(({ kind }) => REGISTRY[id].listens.includes(kind)));
  return {
    outcome: outcomeOf(decisions),
    effects: effects.flatMap((effect) => reportOnEffect(effect, world.project) ?? []),
    guards: concerned.map((id) => {
      const { mode, why } = config.guards[id];
      const own = decisions.filter(({ guard }) => guard === id);
      const findings = own.map(({ finding }) => finding);
      return {
        id,
        verdict: mode === "off" && own.length === 0 ? "off" : verdictOfGuard(own),
        mode,
        why: printable(why),
        messages: [...new Set(findings.map((finding) => printable(placed(finding, world.project))))],
        hints: [...new Set([...findings.flatMap(({ hint }) => hint ?? []), ...own.flatMap(markerHint)])].map(
          printable,
        ),
      };
    }),
    warnings: config.warnings.map(printable),
  };
}

function verdictOfGuard(decisions: Decision[]): GuardReport["verdict"] {
  if (decisions.some(({ excuse }) => excuse === "skip")) return "skipped";
  const open = decisions.filter(({ excuse }) => !excuse);
  const gravest = VERDICTS.find(([wanted]) => open.some(({ disposition }) => disposition === wanted));
  return gravest?.[1] ?? (decisions.length > 0 ? "excused" : "pass");
}

function reportOnEffect(effect: Effect, project: Project): EffectReport | undefined {
  const place = (path: string) => shown(project.show(path) || ".");
  switch (effect.kind) {
    case "command": {
      const { kind, program, args, cwd, wrappers } = effect;
      return program === ""
        ? undefined
        : { kind, program: shown(program), args: maskedArguments(args), cwd: place(cwd), wrappers };
    }
    case "change": {
      const { kind, path, existed, how, after } = effect;
      return { kind, path: place(path), how: existed ? how : "create", resultKnown: after !== undefined };
    }
    case "removal":
      return { kind: "removal", path: place(effect.path), recursive: effect.recursive };
    case "untracking":
      return { kind: "untracking", path: place(effect.path) };
    case "move":
      return { kind: "move", from: place(effect.from), to: place(effect.to) };
    case "weakening":
      return { kind: "weakening", how: shown(effect.how) };
  }
}

/** A value may be a secret only because of the flag before it. */
function maskedArguments(args: string[]): string[] {
  return args.map((arg, at) => {
    const afterFlag = args[at - 1]?.startsWith("-") &&
      maskSecrets(`${args[at - 1]} ${arg}`).endsWith(" ****");
    return afterFlag ? "****" : shown(arg);
  });
}

/** A word with a part that only running the command could tell is marked with a question mark. */
function shown(word: string): string {
  return printable(maskSecrets(word.replaceAll(UNKNOWN, ""))) + (isKnown(word) ? "" : "(?)");
}
