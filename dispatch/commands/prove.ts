import { HOSTS } from "../../adapters/hosts.ts";
import { loadHosts } from "../../adapters/settings/places.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openProject } from "../config/load.ts";
import { guardsOn } from "../config/resolve.ts";
import { requireGuardId } from "../guard-ids.ts";
import { type Diagnostic, isProblem, showCheck } from "../doctor/check.ts";
import { checkDelivery } from "../doctor/host.ts";
import { checkSkips, checkState } from "../doctor/project.ts";
import { type Proof, prove, type Tally } from "../prove/proofs.ts";
import { senderFor } from "../prove/sender.ts";
import { paint, table } from "../table.ts";

export default defineCommand({
  summary: "Check that each guard stops its example violations and passes its near misses.",
  operands: "[ID…]",
  details: `Runs the examples in scratch projects, through the hook command as installed, or through this \
binary when nothing is installed. Without ids it proves the guards that are on; a guard that is named need not \
be. Exits 1 on a wrong answer, when the installed hooks would not bring a guard its events, or when nothing \
was checked.`,
  flags: {
    all: { doc: "Prove every guard, on or not." },
    host: { doc: "Use only this host's install.", value: "HOST", choices: Object.keys(HOSTS) },
    json: { doc: "Print the results as JSON." },
  },
  async run(flags, named, terminal) {
    for (const id of named) requireGuardId(id);
    const { world, config } = await openProject(terminal);
    const on = guardsOn(config);
    const chosen = named.length > 0 ? named : on;
    const ids = flags.all ? Object.keys(REGISTRY) : chosen;
    // A binary of one guard proves itself, and not whatever is installed.
    const hosts = terminal.only ? [] : await loadHosts(flags.host);

    const expected = ids.filter((id) => on.includes(id));
    const wiring = (await Promise.all(hosts.map((host) => checkDelivery(host, expected, world)))).flat()
      .filter(isProblem);
    // Examples run with a configuration and a home of their own, where none of this shows.
    const softened = expected.filter((id) =>
      config.guards[id].mode === "warn" && REGISTRY[id].mode !== "warn"
    );
    const caveats = [
      ...softened.map((id) => `${id} only warns under your configuration`),
      ...[...checkSkips(world), ...checkState(world)].map(({ what }) => what),
    ];
    const senders = ids.map((id) => ({ id, ...senderFor(id, hosts, world) }));
    const through = [...new Set(senders.map(({ through }) => through))];
    if (!flags.json) {
      for (const words of through) terminal.print(`Running the examples through ${words}.`);
    }

    const guards = await prove(new Map(senders.map(({ id, send }) => [id, send])));
    const ok = guards.length > 0 && guards.every(({ proven }) => proven) && wiring.length === 0;
    if (flags.json) {
      const installed = senders.some(({ installed }) => installed);
      terminal.print(jsonReport({ ok, installed, through, guards, wiring, caveats }));
    } else {
      report(guards, wiring, terminal);
      for (const caveat of caveats) terminal.print(`In real use, ${caveat}.`);
    }
    return ok ? 0 : 1;
  },
});

function report(proofs: Proof[], wiring: Diagnostic[], { print, colour }: Terminal): void {
  if (proofs.length === 0) return print("Nothing was checked: no guard is on. Name one, or pass --all.");
  const count = ({ right, total }: Tally) => `${right}/${total}`;
  const rows = proofs.map(({ guard, violations, nearMisses, proven }) => [
    guard,
    count(violations),
    count(nearMisses),
    proven ? paint("proven", "green", colour) : paint("FAILED", "red", colour),
  ]);
  print(`\n${table([["guard", "violations caught", "near misses passed", "result"], ...rows])}\n`);
  for (const { guard, failures } of proofs) {
    for (const { example, fault } of failures) print(`${guard}, ${example}: ${quote(fault, 400)}`);
  }
  for (const check of wiring) print(showCheck(check, colour));

  const played = proofs.reduce(
    (sum, { violations, nearMisses }) => sum + violations.total + nearMisses.total,
    0,
  );
  const proven = proofs.filter(({ proven }) => proven).length;
  const unwired = wiring.length > 0
    ? " As installed, the host would not bring them all of their events."
    : "";
  print(`${proven} of ${plural(proofs.length, "guard")} proven by ${plural(played, "example")}.${unwired}`);
}
