/** What the variables that a command prints would hold. */
import type { Command, World } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { type Content, contentOfVariable, HARMLESS_LENGTH, joined, NOTHING } from "./sources.ts";

/** The variables that a command line has loaded from files, by name. */
export type Loaded = Map<string, string>;

/** The placeholder of a variable whose value the shell analysis left out: `$NAME`, `${NAME:0:4}`, `$env:NAME`. */
// deno-lint-ignore no-control-regex
const PLACEHOLDER = /\x00(?:\$\{?(?:env:)?|%)(\w+)(?::0?:(\d+))?/gi;
const ASSIGNMENT = /^(?:export +)?(\w+)=["']?(.*?)["']?$/gm;

/** The agent's shell may have variables that the hook lacks. These stand for them, to see whether a filter hides them. */
const UNSEEN = "API_TOKEN SECRET_KEY DB_PASSWORD".split(" ").map((name): Content => {
  const value = `<the value of ${name}>`.toLowerCase().replace(
    /[a-z]/g,
    (letter) => `${letter.charCodeAt(0)}`,
  );
  return {
    text: `${name}=${value}\n`,
    secrets: [{ from: "guess", source: "the environment", kind: "credentials", value }],
  };
});

export function load(text: string, loaded: Loaded): void {
  for (const [, name, value] of text.matchAll(ASSIGNMENT)) loaded.set(name, value);
}

export function wholeEnvironment(command: Command, loaded: Loaded, world: World): Content {
  const all = Object.entries({ ...world.env, ...Object.fromEntries(loaded), ...command.env });
  return joined([
    ...all.flatMap(([name, value = ""]) => isKnown(value) ? contentOfVariable(name, value) : []),
    ...UNSEEN,
  ]);
}

export function namedVariable(name: string, command: Command, loaded: Loaded, world: World): Content {
  const value = command.env[name] ?? loaded.get(name) ?? world.env[name];
  // One that the line itself sets holds the answer of some program, which is followed on its own.
  const isAssigned = new RegExp(String.raw`(?:^|[\s;(&])${name}=`).test(command.script.text);
  if (isAssigned && !isKnown(value ?? "\0")) return NOTHING;
  return { secrets: contentOfVariable(name, value).secrets };
}

/** The variables that are expanded in a text, but for those of which only a few characters are taken. */
export function variablesIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, name, length]) =>
    Number(length) <= HARMLESS_LENGTH ? [] : name
  );
}
