import { resolvePath } from "../../guards/shared/paths.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { isAcknowledged, readEntries, TRAILER } from "../audit/acknowledgements.ts";
import { adjudicate, findJudge } from "../audit/adjudicate.ts";
import { type AddedMarker, addedMarkers } from "../audit/markers.ts";
import { defineCommand, jsonReport, type Terminal } from "../command.ts";
import { openRange, type Range } from "../diff/range.ts";
import { showPath } from "../diff/report.ts";
import { paint, table } from "../table.ts";

interface Audited {
  status: "acknowledged" | "unacknowledged" | "bare" | "rejected";
  marker: string;
  path: string;
  line: number;
  reason: string;
  /** What the judge said, or why the marker is worth nothing. */
  ruling?: string;
}

export default defineCommand({
  summary: "List the markers that a branch adds, and fail on those that no commit trailer names.",
  details: `
A marker with no reason always fails. One with a reason must be named in a trailer of any commit of the branch:
\`${TRAILER}: app/sync.py:17, tests/test_cart.py:9\`. The line is the one at HEAD, or the one it had in that commit.
Under \`markers: off\` every marker fails. Those in strings and under \`audit_exclude\` are left out, and one in prose or
YAML counts only where \`check\` would take it as the answer to a finding.

With --adjudicate and \`ANTHROPIC_API_KEY\`, each acknowledged marker, its reason and 40 lines around it go to a fresh
\`claude -p\`, and so leave the machine. Anything but PASS within 90 seconds fails.`,
  flags: {
    base: {
      value: "REF",
      doc:
        "Audit what HEAD adds to REF. The default is `INTERLOCK_BASE`, or the pull request's base on GitHub.",
    },
    root: { value: "FOLDER", doc: "The repository. The default is the one around the working folder." },
    adjudicate: { doc: "Have a model judge whether each reason fits its change." },
    json: { doc: "Print the report as JSON." },
  },

  async run(flags, _, terminal) {
    const { INTERLOCK_BASE, GITHUB_BASE_REF } = terminal.env;
    const base = flags.base || INTERLOCK_BASE || GITHUB_BASE_REF && `origin/${GITHUB_BASE_REF}`;
    if (!base) throw new Error("audit needs --base REF, or INTERLOCK_BASE in the environment.");
    const range = await openRange(
      resolvePath(resolvePath("/", terminal.cwd), flags.root ?? "."),
      terminal.env,
      base,
    );

    const markers = await audit(range, flags.adjudicate ? chooseJudge(range.world) : undefined);
    const notes = readEntries(range).malformed.map((text) =>
      `Ignored "${quote(text)}" in ${TRAILER}: it names no line.`
    );
    if (flags.adjudicate && !terminal.env.ANTHROPIC_API_KEY) {
      notes.push("Adjudication was skipped: ANTHROPIC_API_KEY is not set.");
    }
    const missing = markers.filter(({ status }) => status === "unacknowledged").map(({ path, line }) =>
      `${showPath(path)}:${line}`
    );
    const trailer = missing.length > 0 ? `${TRAILER}: ${[...new Set(missing)].join(", ")}` : null;
    const ok = markers.every(({ status }) => status === "acknowledged");

    if (flags.json) terminal.print(jsonReport({ ok, markers, trailer, notes }));
    else report(markers, notes, trailer, terminal);
    return ok ? 0 : 1;
  },
});

function chooseJudge(world: World): string | undefined {
  if (!world.env.ANTHROPIC_API_KEY) return undefined;
  const judge = findJudge(world);
  if (!judge) throw new Error("--adjudicate needs the `claude` program on PATH.");
  return judge;
}

async function audit(range: Range, judge: string | undefined): Promise<Audited[]> {
  const { entries } = readEntries(range);

  async function weigh(marker: AddedMarker): Promise<Pick<Audited, "status" | "ruling">> {
    if (marker.isVoid) {
      return { status: "rejected", ruling: "the configuration has `markers: off`, so remove it" };
    }
    if (!marker.reasoned) return { status: "bare" };
    if (!await isAcknowledged(marker, entries, range)) return { status: "unacknowledged" };
    if (!judge) return { status: "acknowledged" };
    const { passed, remark } = await adjudicate(marker, judge, range.world);
    return { status: passed ? "acknowledged" : "rejected", ruling: remark };
  }

  const audited: Audited[] = [];
  for (const marker of await addedMarkers(range)) {
    const { name, path, line, reason } = marker;
    const { status, ruling } = await weigh(marker);
    audited.push({ status, marker: name, path, line, reason, ruling });
  }
  return audited;
}

function report(
  markers: Audited[],
  notes: string[],
  trailer: string | null,
  { print, colour }: Terminal,
): void {
  const rows = markers.map(({ status, path, line, marker, reason, ruling }) => [
    paint(status, status === "acknowledged" ? "green" : "red", colour),
    `${showPath(path)}:${line}`,
    `${marker}: ${quote(reason) || "(no reason)"}${status === "rejected" ? ` (${ruling})` : ""}`,
  ]);
  if (rows.length > 0) print(table(rows));
  for (const note of notes) print(note);
  print(`${plural(markers.length, "escape marker")} added.`);
  if (markers.some(({ status }) => status === "bare")) {
    print("Give each bare marker a reason of two words or more, or remove it.");
  }
  if (trailer) print(`To stand by the unacknowledged ones, add this trailer to a commit:\n\n${trailer}`);
}
