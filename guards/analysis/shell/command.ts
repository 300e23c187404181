/** Builds the `Command` effect that guards see for one simple command. */
import type { Command } from "../../guard.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import type { Invocation } from "./state.ts";

export function commandOf([invoked, ...args]: string[], invocation: Invocation): Command {
  const { analysis, scope, env, inputs, pipe, output, wrappers, text, followedBy, stdin } = invocation;
  return {
    kind: "command",
    program: programOf(invoked),
    invoked,
    args,
    cwd: scope.cwd,
    env,
    get stdin(): string | undefined {
      return stdin.read() === UNKNOWN ? undefined : stdin.read();
    },
    inputs,
    pipe,
    output,
    wrappers,
    text,
    followedBy,
    script: analysis.script,
  };
}

/** Records the command of a redirect that stands alone, as in `> file`. */
export function recordBareRedirect(invocation: Invocation): Command {
  const command = commandOf([""], invocation);
  invocation.analysis.effects.push(command);
  return command;
}

/** `/usr/bin/git` and `C:\Git\GIT.EXE` both give `git`. */
function programOf(invoked: string): string {
  const name = invoked.slice(Math.max(invoked.lastIndexOf("/"), invoked.lastIndexOf("\\")) + 1);
  if (!isKnown(invoked) && /[)}`]/.test(name)) return invoked;
  return /\.(?:exe|cmd)$/i.test(name) ? name.slice(0, -4).toLowerCase() : name;
}
