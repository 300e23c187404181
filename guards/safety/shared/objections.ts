/** The objections of the guards that judge commands. */
import type { Command, Objection } from "../../guard.ts";
import { fingerprint, quote } from "../../shared/text.ts";

type Particulars = Omit<Objection, "kind" | "grade">;

/** For what is the user's call. The message tells a person what would happen, and what would be lost. */
export function ask(particulars: Particulars): Objection {
  return { kind: "objection", grade: "ask", ...particulars };
}

/** For what the agent can put right alone. */
export function block(particulars: Particulars): Objection {
  return { kind: "objection", grade: "block", ...particulars };
}

export function spell({ program, args }: Command): string {
  return quote([program, ...args].join(" "));
}

/** An approval covers this program with these arguments and variables, in this place, whatever line it stands in. */
export function commandSubject(command: Command): string {
  const { args, env, cwd, wrappers, stdin } = command;
  return `${spell(command)} ${fingerprint(JSON.stringify([args, env, cwd, wrappers, stdin]))}`;
}
