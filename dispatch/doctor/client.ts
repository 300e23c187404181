/** Whether a host's client is new enough for the form in which the hooks were written. */
import type { WiredHost } from "../../adapters/settings/places.ts";
import type { HookEntry } from "../../adapters/wiring.ts";
import type { World } from "../../guards/guard.ts";
import { type Diagnostic, ok, problem, warning } from "./check.ts";

export async function checkClient(
  { title, program, wiring }: WiredHost,
  entries: HookEntry[],
  world: World,
): Promise<Diagnostic[]> {
  const used = Object.entries(wiring.introduced ?? {}).filter(([key]) =>
    entries.some(({ handler }) => key in handler)
  );
  if (used.length === 0) return [];
  const needed = used.map(([, since]) => since).sort(compareVersions).at(-1);

  const answer = await world.run(program, ["--version"], { cwd: world.home, timeoutMs: 15_000 });
  const version = /\d+\.\d+\.\d+/.exec(answer?.stdout.slice(0, 1000) ?? "")?.[0];
  if (!version) {
    const why = answer ? "gives no version" : "cannot be run from PATH";
    return [warning(`\`${program} --version\` ${why}`, `Make sure that ${title} is ${needed} or later.`)];
  }
  const unknown = used.filter(([, since]) => compareVersions(version, since) < 0).map(([key]) =>
    `\`${key}\``
  );
  if (unknown.length === 0) return [ok(`${title} ${version} is new enough`)];
  return [
    problem(
      `${title} ${version} is too old for ${unknown.join(" and ")} in a hook`,
      `Update it to ${needed} or later.`,
    ),
  ];
}

function compareVersions(a: string, b: string): number {
  const [left, right] = [a, b].map((version) => version.split(".").map(Number));
  return left.map((part, at) => part - right[at]).find((difference) => difference !== 0) ?? 0;
}
