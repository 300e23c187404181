/** A cheap test for a command that could expose a credential, so that most never load the analysis. */
import { mayHoldCredential } from "../../analysis/credentials/cues.ts";
import type { Command, World } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { candidateText } from "./candidates.ts";
import { filesRead } from "./operands.ts";
import {
  dumpsEnvironment,
  dumpsRemotely,
  ECHOES,
  INTERPRETER,
  nameOf,
  printsCredential,
  publishes,
} from "./programs.ts";

const SCRIPT_CUE = /env|secret|credential|token|\.(?:pem|key|ssh|aws|netrc|npmrc)\b/i;

export function mayExpose(command: Command, world: World): boolean {
  const { args, program } = command;
  if (ECHOES.has(nameOf(command))) return !args.every(isKnown);
  if (INTERPRETER.test(program) && SCRIPT_CUE.test(command.script.text)) return true;
  return printsCredential(command) || dumpsEnvironment(command) || dumpsRemotely(command) ||
    publishes(command) && mayHoldCredential(command.script.text) ||
    command.text.includes("<<") && command.script.text.includes("$") ||
    filesRead(command, world).some((path) => path.endsWith("/environ") || candidateText(path, world));
}

export function mayStage({ program, args }: Command): boolean {
  return program === "git" && args.some((arg) => /^(?:add|stage|commit|push)$/.test(arg));
}
