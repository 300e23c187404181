/** Gathers the texts that a git or gh command would publish. */
import { readFlags } from "../../shared/getopt.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import { effectsBefore } from "../../analysis/git/history.ts";
import { gitCalls } from "../../analysis/shell/git-calls.ts";
import { resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Command, Context } from "../../guard.ts";
import { creditIn, isCreditingKey } from "./credits.ts";

const WRITES_MESSAGE = ["commit", "commit-tree", "tag", "merge", "notes"];
const GH_TOPICS = ["pr", "issue", "release"];
const GH_ACTIONS = ["create", "new", "edit", "comment", "review", "merge"];
const GH_GRAMMAR = "t|title= b|body= n|notes= subject= F|body-file= notes-file= R|repo=";

/** The crediting line or setting. */
export async function findCredit(command: Command, context: Context): Promise<string | undefined> {
  const read = (spelled: string, cwd: string) => fileText(spelled, cwd, command, context);
  if (command.program === "gh") return creditIn(ghTexts(command, read).join("\n"), { links: true });
  const calls = (await gitCalls(command, context)).filter((call) => WRITES_MESSAGE.includes(call.subcommand));
  const texts = calls.flatMap((call) => gitTexts(call, read));
  return creditIn(texts.join("\n"), { links: false }) ?? calls.flatMap(hiddenCredits)[0];
}

/** Settings that map a token to a crediting key, where the call does not show whom that credits. */
function hiddenCredits({ config, flags }: GitCall): string[] {
  const shown = flags.values("trailer").filter(isKnown).map((trailer) =>
    trailer.split(/ ?[:=]/)[0].toLowerCase()
  );
  return [...config].flatMap(([setting, key]) => {
    const token = /^trailer\.(.+)\.key$/.exec(setting)?.[1];
    return token && isCreditingKey(key) && !shown.includes(token) ? `${setting}=${key}` : [];
  });
}

type Reader = (spelled: string, cwd: string) => string;

function gitTexts({ flags, config, cwd }: GitCall, read: Reader): string[] {
  // `-c trailer.ai.key=Co-Authored-By` makes `--trailer ai:…` write that key.
  const trailers = flags.values("trailer").map((trailer) =>
    trailer.replace(/^([\w-]+) ?[:=]/, (whole, token: string) => {
      const key = config.get(`trailer.${token.toLowerCase()}.key`);
      return key === undefined ? whole : `${key.split(":")[0]}:`;
    })
  );
  return [...flags.values("message"), ...trailers, ...flags.values("file").map((file) => read(file, cwd))];
}

function ghTexts({ args, cwd }: Command, read: Reader): string[] {
  const flags = readFlags(args, GH_GRAMMAR);
  const [topic, action] = flags.operands;
  if (!GH_TOPICS.includes(topic) || !GH_ACTIONS.includes(action)) return [];
  const files = flags.values("body-file", "notes-file");
  return [...flags.values("title", "body", "notes", "subject"), ...files.map((file) => read(file, cwd))];
}

/** A file as it will be when the command runs: the line may write it first. */
function fileText(spelled: string, cwd: string, command: Command, context: Context): string {
  if (spelled === "-" || spelled === "/dev/stdin") return command.stdin ?? "";
  if (!isKnown(spelled + cwd)) return spelled;
  const path = context.files.real(resolvePath(cwd, spelled, context.home));
  const changes = effectsBefore(command, context).filter((effect) => effect.kind === "change");
  const change = changes.findLast((change) => change.path === path);
  return change ? change.after ?? change.written : context.files.read(path) ?? "";
}
