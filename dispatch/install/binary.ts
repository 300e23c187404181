/** The installed copy of the binary, under the Interlock home. */
import { baseName, joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import { MINUTE } from "../../guards/shared/time.ts";
import { pause } from "../../guards/shared/timers.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { RunResult, World } from "../../guards/guard.ts";
import { writeNew } from "./disk.ts";

export const BINARY_NAME = Deno.build.os === "windows" ? "interlock.exe" : "interlock";

/** Folders beside the binary that hold one on its way in or out. */
const WORK_PREFIX = ".swap-";
const ABANDONED_AFTER_MS = 10 * MINUTE;

/** Through `~/.interlock` even when that is a link, as a committed entry has to serve people who have no such link. */
export function installedBinary({ interlockHome, home, files }: World): string {
  const usual = joinPath(home, ".interlock");
  const isUsual = files.stat(usual) && files.real(usual) === interlockHome;
  return joinPath(isUsual ? usual : interlockHome, `bin/${BINARY_NAME}`);
}

/** The compiled binary that is running now. Undefined when Deno runs the source. */
export function runningBinary(): string | undefined {
  const path = resolvePath("/", Deno.execPath());
  return /^deno(?:\.exe)?$/i.test(baseName(path)) ? undefined : path;
}

/** Whether the file is there, can be run, and has these bytes. */
export function holds(path: string, bytes: Uint8Array): boolean {
  if (!isRunnable(path) || Deno.statSync(path).size !== bytes.length) return false;
  const present = Deno.readFileSync(path);
  for (let at = 0; at < bytes.length; at++) if (present[at] !== bytes[at]) return false;
  return true;
}

export function isRunnable(path: string): boolean {
  const info = attempt(() => Deno.statSync(path));
  return info?.isFile === true && (Deno.build.os === "windows" || ((info.mode ?? 0) & 0o111) !== 0);
}

/** The new binary has to start before it replaces the old: hooks that cannot start block every call. */
export async function placeBinary(bytes: Uint8Array, world: World): Promise<void> {
  const target = installedBinary(world);
  const work = workFolder(world);
  try {
    const draft = joinPath(work, BINARY_NAME);
    writeNew(draft, bytes, { mode: 0o755 });
    const trial = await askVersion(draft, world);
    if (trial?.code !== 0) {
      throw new Error(`the new binary does not start on this machine. ${quote(trial?.stderr ?? "")}`.trim());
    }
    if (trial.stdout.startsWith("interlock-")) {
      throw new Error(`${quote(trial.stdout.trim())} runs one guard alone. Install the whole \`interlock\`.`);
    }
    swap(draft, target, joinPath(work, "previous"));
  } finally {
    attempt(() => Deno.removeSync(work, { recursive: true }));
  }
}

/** A file that was written a moment ago may still be held open elsewhere, and cannot start until it is let go. */
async function askVersion(binary: string, world: World, retries = 5): Promise<RunResult | undefined> {
  const result = await world.run(binary, ["--version"], { cwd: parentOf(binary), timeoutMs: 30_000 });
  if (result || retries === 0) return result;
  await pause(200);
  return await askVersion(binary, world, retries - 1);
}

export function removeBinary(world: World): void {
  const target = installedBinary(world);
  const work = workFolder(world);
  Deno.renameSync(target, joinPath(work, "previous"));
  attempt(() => Deno.removeSync(work, { recursive: true }));
  attempt(() => Deno.removeSync(parentOf(target)));
}

/** Windows will not replace or delete a running program, but lets it be renamed. */
function swap(draft: string, target: string, aside: string): void {
  const movedAside = Deno.build.os === "windows" && isRunnable(target);
  if (movedAside) Deno.renameSync(target, aside);
  try {
    Deno.renameSync(draft, target);
  } catch (error) {
    if (movedAside) Deno.renameSync(aside, target);
    throw error;
  }
}

/** Makes a fresh one, and clears those that a killed installer or a running program left behind. */
function workFolder(world: World): string {
  const bin = parentOf(installedBinary(world));
  for (const { name } of world.files.list(bin).filter(({ name }) => name.startsWith(WORK_PREFIX))) {
    const age = world.now() - (world.files.stat(joinPath(bin, name))?.modified ?? 0);
    if (age > ABANDONED_AFTER_MS) attempt(() => Deno.removeSync(joinPath(bin, name), { recursive: true }));
  }
  Deno.mkdirSync(bin, { recursive: true, mode: 0o700 });
  return resolvePath("/", Deno.makeTempDirSync({ dir: bin, prefix: WORK_PREFIX }));
}
