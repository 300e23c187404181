/** Grades and words each exposure, with the harmless way to get what the agent needs. */
import type { Context, Objection } from "../../guard.ts";
import { MB } from "../../shared/limits.ts";
import { isKnown, listSome, quote } from "../../shared/text.ts";
import type { Secret } from "./sources.ts";

/** Credentials arrive where they should not be. */
export type Exposure =
  & { secrets: Secret[] }
  & ({ to: "agent" } | { to: "file"; path: string } | { to: "readers" | "machine"; program: string });

const INSTEAD_OF_SHOWING: Record<Secret["from"], string> = {
  file:
    "To see which settings it has, list their names: `cut -d= -f1 FILE`, or `jq keys FILE`. A search for a harmless " +
    "line passes too. To use the values, load them without printing: `set -a; . ./.env; set +a; COMMAND`.",
  variable:
    'To see whether it is set, run `[ -n "$NAME" ] && echo set`. To list the names, run `env | cut -d= -f1`.',
  program: "Hand it straight to the program that needs it: `NAME=$(…) COMMAND`, or a pipe.",
  guess: "To list only the names, run `env | cut -d= -f1`.",
};

export async function objectionsTo(exposures: Exposure[], context: Context): Promise<Objection[]> {
  const objections = [];
  for (const exposure of exposures) {
    const certain = exposure.secrets.filter(({ from }) => from !== "guess");
    let secrets = certain.length > 0 ? certain : exposure.secrets;
    if (exposure.to === "agent") secrets = await unseen(secrets, context);
    if (exposure.to === "file") secrets = await newlyCommittable(secrets, exposure.path, context);
    const bySource = Map.groupBy(secrets, ({ from, source }) => from === "file" ? source : from);
    for (const group of bySource.values()) objections.push(objectionTo(exposure, group, context));
  }
  return objections;
}

function objectionTo(exposure: Exposure, secrets: Secret[], { project }: Context): Objection {
  const [{ from, source }] = secrets;
  const distinct = (texts: string[]) => [...new Set(texts)];
  const sources = distinct(secrets.map((secret) => secret.source));
  const kinds = listSome(distinct(secrets.map(({ kind }) => kind)), 3);
  const named = from === "file" ? quote(project.show(source), 200) : listSome(sources, 3);
  const what = source === "" ? kinds : `${kinds} from ${from === "program" ? `\`${named}\`` : named}`;
  const base = { kind: "objection", subject: `${exposure.to} ${named}` } as const;

  switch (exposure.to) {
    case "agent":
      return {
        ...base,
        grade: from === "file" ? "ask" : from === "guess" ? "note" : "block",
        message: from === "guess"
          ? `This prints ${source}, with any credentials in it, into the conversation.`
          : `This would show ${what} in the conversation, which is stored and sent to the model's provider.`,
        hint: INSTEAD_OF_SHOWING[from],
        act: { verb: "read", targets: sources },
      };
    case "file":
      return {
        ...base,
        grade: from === "guess" ? "note" : "block",
        message: `This copies ${what} into a file that git could commit.`,
        hint: "Copy only the names (`sed 's/=.*/=/' .env`), or write to a file that git ignores.",
        path: exposure.path,
      };
    case "readers":
      return {
        ...base,
        grade: from === "guess" ? "ask" : "block",
        message: `This has ${exposure.program} put ${what} where other people read it.`,
        hint: "Leave the value out, or write a placeholder such as YOUR_API_KEY.",
      };
    case "machine":
      return {
        ...base,
        grade: "ask",
        message: `This has ${exposure.program} send ${what} to another machine.`,
        hint: "Send a copy without the values, or ask the user to send it.",
        act: { verb: "publish", targets: sources },
      };
  }
}

/** Showing a value again tells the conversation nothing, if somebody typed it there or has let it be read. */
async function unseen(secrets: Secret[], context: Context): Promise<Secret[]> {
  if (secrets.every(({ from, value }) => from === "guess" || value === undefined)) return secrets;
  for (const entry of (await context.transcript())?.entries({ maxBytes: 4 * MB }) ?? []) {
    const text = entry.kind === "call"
      ? JSON.stringify(entry.call.input) + (entry.result?.output ?? "")
      : entry.kind === "prompt"
      ? entry.text
      : "";
    secrets = secrets.filter(({ value }) => value === undefined || !text.includes(value));
  }
  return secrets;
}

/** The credentials that git could commit from this file, and could not from where they were. */
async function newlyCommittable(
  secrets: Secret[],
  path: string,
  { git, project, files }: Context,
): Promise<Secret[]> {
  const isCommittable = async (file: string) =>
    isKnown(file) && project.locate(file) !== undefined && await git.isIgnored(file) === false;
  if (!await isCommittable(path)) return [];
  const isShared = await git.committed(path) !== null || /\.(?:example|sample|template)$/.test(path);
  const old = files.read(path) ?? "";
  const fresh = [];
  for (const secret of secrets.filter(({ value }) => value === undefined || !old.includes(value))) {
    if (isShared || secret.from !== "file" || !await isCommittable(secret.source)) fresh.push(secret);
  }
  return fresh;
}
