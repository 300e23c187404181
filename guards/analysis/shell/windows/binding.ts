/** Finds a cmdlet by name or alias, and binds its arguments to its parameters. */
import { lookUp } from "../../../shared/values.ts";
import { commandOf } from "../command.ts";
import type { Invocation } from "../state.ts";
import { SILENT, type Stream } from "../streams.ts";
import { type Cmdlet, CMDLETS } from "./cmdlets.ts";
import type { Term } from "./syntax.ts";

/** In the order in which an abbreviation is tried, after the cmdlet's own positional parameters. */
const SWITCHES =
  "recurse force append nonewline whatif raw file directory name confirm verbose passthru noclobber".split(
    " ",
  );
const VALUED = ("path literalpath filter include exclude itemtype value encoding erroraction errorvariable " +
  "warningaction outvariable depth totalcount tail width inputobject foregroundcolor stream").split(" ");
const SHORT: Record<string, string> = {
  ea: "erroraction",
  wi: "whatif",
  type: "itemtype",
  lp: "literalpath",
  rf: "recurse",
  fr: "recurse",
};

export function findCmdlet(name: string): Cmdlet | undefined {
  return CMDLETS.find(({ names }) => names.toLowerCase().split(" ").includes(name.toLowerCase()));
}

export async function runCmdlet(
  cmdlet: Cmdlet,
  args: { term: Term; values: string[] }[],
  place: Invocation,
  emptying: Map<string, string>,
): Promise<Stream> {
  const positions = cmdlet.positions.split(" ");
  const given = new Map<string, string[]>();
  const unnamed: string[][] = [];
  for (let at = 0; at < args.length; at++) {
    const [, written, colon] = /^-([a-z]+)(:)?/.exec(args[at].term.bare?.toLowerCase() ?? "") ?? [];
    if (written === undefined) {
      unnamed.push(args[at].values);
      continue;
    }
    const known = [...positions, ...SWITCHES, ...VALUED];
    const name = known.find((own) => own === written) ??
      lookUp(SHORT, written) ??
      known.find((own) => own.startsWith(written)) ?? written;
    const attached = args[at].term.bare!.slice(written.length + 2);
    const takesValue = colon || positions.includes(name) || VALUED.includes(name) ||
      name === "name" && cmdlet.names.startsWith("New");
    let values = attached ? [attached] : [];
    if (!attached && takesValue) values = args[++at]?.values ?? [];
    if (values[0] !== "False" || !SWITCHES.includes(name)) given.set(name, values);
  }
  const open = positions.filter((name) =>
    !given.has(name) &&
    !(name.endsWith("path") && (given.has("literalpath") || given.has("path") && name === "filepath"))
  );
  unnamed.forEach((values, index) => {
    const name = open[Math.min(index, open.length - 1)];
    given.set(name, [...given.get(name) ?? [], ...values]);
  });

  const command = commandOf([cmdlet.names.split(" ")[0], ...args.flatMap(({ values }) => values)], place);
  place.analysis.effects.push(command);
  if (given.has("whatif")) return SILENT;
  return await cmdlet.run({ ...place, command, args: command.args, emptying }, given) ?? SILENT;
}
