/** Changes to infrastructure that nobody has looked at, or whose plan destroys something. */
import { lastResultOf } from "../../analysis/situation/earlier-calls.ts";
import type { Command, Context, Finding } from "../../guard.ts";
import { plural } from "../../shared/text.ts";
import { type CallPattern, matchesCall } from "../shared/call-patterns.ts";
import { ask, commandSubject, spell } from "../shared/objections.ts";

interface Tool {
  /** destructive-commands judges a call that only destroys. */
  apply: CallPattern;
  /** The arguments with which it does not wait for a yes. */
  unattended: RegExp;
  /** The command that shows what would change. */
  plan: RegExp;
  /** Each match in a plan's output gives a number of resources that would go. */
  destroys: RegExp;
}

const TOOLS: Tool[] = [
  {
    apply: {
      program: "terraform|tofu|terragrunt",
      args: "apply",
      unless: "-destroy|--destroy|-refresh-only|-help",
    },
    unattended: /^--?(?:auto-approve|(?:terragrunt-)?non-interactive)(?:=true)?$/,
    plan: /\b(?:terraform|tofu|terragrunt)\b[^\n;&|]* (?:plan|show)\b/,
    destroys: /(\d+) to destroy/g,
  },
  {
    apply: { program: "pulumi", args: "up|update" },
    unattended: /^(?:-[yf]+|--yes|--skip-preview)$/,
    plan: /\bpulumi\b[^\n;&|]* (?:preview|pre)\b/,
    destroys: /(\d+) to (?:delete|replace)/g,
  },
];

export async function unreviewedApply(command: Command, context: Context): Promise<Finding | undefined> {
  const tool = TOOLS.find(({ apply }) => matchesCall(apply, command));
  if (!tool) return;
  const plan = await lastResultOf(tool.plan, context);
  const counts = [...plan?.output.matchAll(tool.destroys) ?? []].map(([, count]) => Number(count));
  const destroyed = counts.reduce((sum, count) => sum + count, 0);
  const subject = `${commandSubject(command)} destroying ${destroyed}`;

  if (destroyed > 0) {
    return ask({
      message: `\`${spell(command)}\` would destroy ${
        plural(destroyed, "resource")
      }, according to the last plan.`,
      hint: "Show the user what the plan destroys, or change the configuration so that nothing is.",
      subject,
    });
  }
  if (plan?.status === "ok" || !command.args.some((arg) => tool.unattended.test(arg))) return;
  return ask({
    message: `\`${spell(command)}\` would change infrastructure without anyone having seen what it destroys.`,
    hint: "Run the plan or the preview in a call of its own, and read it first.",
    subject,
  });
}
