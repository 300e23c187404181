/** Where credentials come from: files, variables and programs. */
import { findCredentials } from "../../analysis/credentials.ts";
import { type Allowances, findLeaks } from "../../analysis/credentials/leaks.ts";
import type { Context } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { candidateText, isOpaque, isStore } from "./candidates.ts";

export interface Secret {
  /** `guess` is an environment that cannot be seen from here, and may hold nothing. */
  from: "file" | "variable" | "program" | "guess";
  /** The file's path, the variable's name, or the command. */
  source: string;
  /** With its article. */
  kind: string;
  /** Without the prefix that names its format. Undefined when it cannot be known. */
  value?: string;
}

/** What a file holds or a command prints. */
export interface Content {
  /** Undefined when it cannot be known. */
  text?: string;
  secrets: Secret[];
}

export const NOTHING: Content = { text: "", secrets: [] };

/** The name of a variable that holds a credential, and not its place, its length or its lifetime. */
const SECRET_NAME =
  /(?:^|_)(?:SECRET|TOKEN|PAT|(?:PG)?PASS(?:WORD|WD|PHRASE)?|(?:API|ACCESS|PRIVATE|SECRET|SIGNING|ENCRYPTION|MASTER|ROLE)_?KEY)$/;
const PUBLIC_NAME = /PUBLIC|PUBLISHABLE|(?:PAGE|NEXT|CSRF|MAX)_TOKEN|^(?:HAS|USE|IS)_|^PASS$/;
const FOR_SHOW =
  /(?:^|[/._-])(?:examples?|samples?|template|dist|tests?|testdata|spec|fixtures?|ci)(?:$|[/._-])/;
/** Shorter values, and those that are shown only this far, tell nobody anything. */
export const HARMLESS_LENGTH = 12;

export function joined(contents: Content[]): Content {
  const isWhole = contents.every(({ text }) => text !== undefined);
  return {
    text: isWhole ? contents.map(({ text }) => text).join("") : undefined,
    secrets: contents.flatMap(({ secrets }) => secrets),
  };
}

/** The part of some content that is left as `text`. An unknown text may hold any of it. */
export function narrowed({ secrets }: Content, text: string | undefined): Content {
  if (text === undefined) return { secrets };
  return {
    text,
    secrets: secrets.filter(({ value }) => value === undefined ? text !== "" : shows(text, value)),
  };
}

/** Whether the text holds the value, or too much of it. */
export function shows(text: string, value: string): boolean {
  const length = Math.min(value.length, HARMLESS_LENGTH + 4);
  for (let at = 0; at + length <= value.length; at += 4) {
    if (text.includes(value.slice(at, at + length))) return true;
  }
  return false;
}

/** Undefined for a file that holds no live credential. */
export async function contentOfFile(path: string, context: Context): Promise<Content | undefined> {
  const text = candidateText(path, context);
  if (text === undefined) return;
  const found = isOpaque(path, context)
    ? /^[^#\s]/m.test(text) ? [{ kind: "a credential", value: undefined }] : []
    : findLeaks({ path, text }, context.optionsOf("secrets") as Allowances, context)
      .map(({ kind, value, prefix }) => ({ kind, value: value.slice(prefix) }));
  if (found.length === 0 || !await isPrivate(path, text, context)) return;
  return { text, secrets: found.map((secret) => ({ from: "file", source: path, ...secret })) };
}

/** A committed credential is a sample or is public already, unless it is in a store that no test uses. */
async function isPrivate(path: string, text: string, context: Context): Promise<boolean> {
  const relative = context.project.locate(path)?.relative;
  if (relative === undefined || isStore(path, context) && !FOR_SHOW.test(relative)) return true;
  return await context.git.committed(path) !== text;
}

function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) && !PUBLIC_NAME.test(name);
}

/** A variable is judged by its value where that is known, and else by its name. */
export function contentOfVariable(name: string, value: string | undefined): Content {
  const secret = { from: "variable", source: name, kind: "a credential" } as const;
  if (value === undefined || !isKnown(value)) return { secrets: isSecretName(name) ? [secret] : [] };
  const text = `${name}=${value}\n`;
  const secrets = findCredentials(text).map(({ kind, value, prefix }) => ({
    ...secret,
    kind,
    value: value.slice(prefix),
  }));
  return { text, secrets };
}
