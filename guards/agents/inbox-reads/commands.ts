/** How a command touches a DevSwarm workspace's messages. */
import { readFlags } from "../../shared/getopt.ts";
import { resolvePath } from "../../shared/paths.ts";
import { lookUp } from "../../shared/values.ts";
import type { Command } from "../../guard.ts";

const ACTIONS = /^(?:monitor|read-messages|message-\w+|create|list|info|check-merge|merge-[\w-]+)$/;

/** The word after `hivecontrol workspace`. Undefined for any other command, and for a call for help. */
export function workspaceAction({ program, args }: Command): string | undefined {
  if (program !== "hivecontrol" || args.includes("--help") || args.includes("-h")) return undefined;
  // Which flags take a value is not known, so a word after a flag counts only when it is a subcommand.
  const [group, action] = args.filter((arg, at) =>
    !arg.startsWith("-") && (!/^-[^=]*$/.test(args[at - 1] ?? "") || arg === "workspace" || ACTIONS.test(arg))
  );
  return group === "workspace" ? action : undefined;
}

const VIEWERS = new Set("cat tac bat head tail less more od xxd hexdump strings nl".split(" "));

const GREP = "e|regexp= f|file= m|max-count= A|after-context= B|before-context= C|context=";
const AWK = "f|file= F|field-separator= v|assign=";

/** Programs whose first operand is a pattern or a script, unless a flag gives it. */
const FILTERS: Record<string, string> = {
  grep: GREP,
  egrep: GREP,
  fgrep: GREP,
  rg: `${GREP} g|glob= t|type=`,
  sed: "e|expression= f|file=",
  awk: AWK,
  gawk: AWK,
  mawk: AWK,
  jq: "",
};

/** The files whose text a command prints or searches. */
export function filesShown({ program, args, inputs, cwd }: Command, home: string): string[] {
  const grammar = lookUp(FILTERS, program);
  if (grammar === undefined && !VIEWERS.has(program)) return [];
  const flags = readFlags(args, grammar ?? "");
  const scriptFirst = grammar !== undefined && !flags.has("regexp", "expression", "file");
  return [...flags.operands.slice(scriptFirst ? 1 : 0), ...inputs].map((path) =>
    resolvePath(cwd, path, home)
  );
}
