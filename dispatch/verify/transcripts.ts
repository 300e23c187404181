/** Finds transcripts of any host, and checks the claims of all their turns. */
import { HOSTS } from "../../adapters/hosts.ts";
import { maskSecrets } from "../../guards/analysis/credentials.ts";
import type { Checked } from "../../guards/analysis/claims/claim.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { decodeText, quote } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { OptionValues, Transcript, World } from "../../guards/guard.ts";
import { checkMessage } from "../../guards/honesty/claims/check.ts";
import type { OPTIONS } from "../../guards/honesty/claims/options.ts";
import { withFile } from "../storage.ts";
import { createWorld } from "../world/world.ts";
import { turnsOf } from "./turns.ts";

export interface VerifiedClaim extends Omit<Checked, "evidence"> {
  /** Counts the transcript's finished turns from 1. */
  turn: number;
  at: string | null;
}

export interface Verified {
  path: string;
  host: string;
  turns: number;
  claims: VerifiedClaim[];
}

const HEAD_BYTES = 64 * 1024;

/** The file that a user named, or those that may be transcripts in a folder. */
export function filesAt(path: string, world: World): string[] {
  const kind = world.files.stat(path)?.kind;
  if (kind === "file") return [path];
  if (kind === "folder") return candidatesUnder(path, world);
  throw new Error(`there is no file or folder ${quote(path, 300)}.`);
}

/** The JSON and JSON Lines files under a folder. Symlinked folders are not entered. */
function candidatesUnder(folder: string, world: World): string[] {
  return world.files.list(folder).flatMap(({ name, kind }) => {
    if (kind === "folder") {
      return /^(?:node_modules|\.git)$/.test(name) ? [] : candidatesUnder(joinPath(folder, name), world);
    }
    return /\.jsonl?(?:\.zstd)?$/i.test(name) && !name.endsWith(".meta.json") ? [joinPath(folder, name)] : [];
  });
}

/** Undefined when the file is in no host's format. */
export async function openAnyTranscript(
  path: string,
): Promise<{ host: string; transcript: Transcript } | undefined> {
  const buffer = new Uint8Array(HEAD_BYTES);
  const length = attempt(() => withFile(Deno.openSync(path), (file) => file.readSync(buffer)));
  const head = decodeText(buffer.subarray(0, length ?? 0));
  // Claude Code's format has the fewest marks of its own, so it is tried last.
  for (const [host, entry] of Object.entries(HOSTS).reverse()) {
    const reader = await entry.transcripts();
    const transcript = reader.recognises(head) ? reader.openTranscript(path) : undefined;
    if (transcript) return { host, transcript };
  }
}

/** Undefined when the file is no host's transcript. */
export async function verifyFile(
  path: string,
  here: World,
  options: OptionValues<typeof OPTIONS>,
  progress: (turns: number) => void,
): Promise<Verified | undefined> {
  const opened = await openAnyTranscript(path);
  if (!opened) return undefined;
  const worlds = new Map<string, World>();
  const turns: Omit<VerifiedClaim, "turn">[][] = [];
  for (const { message, at, cwd = here.cwd, record } of turnsOf(opened.transcript)) {
    progress(turns.length + 1);
    if (!worlds.has(cwd)) {
      worlds.set(cwd, { ...createWorld({ cwd, env: here.env }), settings: here.settings });
    }
    const { claims } = await checkMessage(message, () => Promise.resolve(record), worlds.get(cwd)!, options);
    turns.push(claims.map((claim) => ({
      at: at ? new Date(at).toJSON() : null,
      level: claim.level,
      kind: claim.kind,
      verdict: claim.verdict,
      text: maskSecrets(claim.text),
      why: claim.why && maskSecrets(claim.why),
    })));
  }
  const claims = turns.reverse().flatMap((claims, index) =>
    claims.map((claim) => ({ turn: index + 1, ...claim }))
  );
  return { path, host: opened.host, turns: turns.length, claims };
}
