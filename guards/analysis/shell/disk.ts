/**
 * The planned disk: the real file system, overlaid with the writes, moves and removals of the commands so far.
 * After `mv a b`, reading `b` gives the text that `a` really has. Nothing is ever written.
 */
import type { FileChange, FileInfo, World } from "../../guard.ts";
import { LimitError, LIMITS } from "../../shared/limits.ts";
import { readInput } from "../files/size.ts";
import { ancestors, baseName, joinPath, parentOf } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import { computed, SILENT, type Stream, UNKNOWN_STREAM } from "./streams.ts";

type Plan =
  /** Without a change, the file was only touched. */
  | { kind: "file"; change?: FileChange }
  | { kind: "folder" | "gone" }
  | { kind: "link"; target: string }
  /** Moved or copied here, with all that it held. */
  | { kind: "copy"; of: string };

/** The result of looking a path up: its latest plan, or the real path to read instead. */
type Found = Exclude<Plan, { kind: "copy" }> | { kind: "real"; path: string };

export class Disk {
  /** Files that a redirect has emptied for the command that is running. */
  readonly truncated = new Set<string>();
  readonly #plans = new Map<string, (Plan & { time: number })[]>();
  readonly #plannedNames = new Map<string, Set<string>>();
  #time = 0;
  #visited = 0;
  #hasLinks = false;

  constructor(readonly world: World) {}

  /** How many paths the command line has touched so far. */
  get touched(): number {
    return this.#plans.size;
  }

  plan(path: string, plan: Plan): void {
    if (!this.#plans.has(path)) this.#plans.set(path, []);
    this.#plans.get(path)!.push({ ...plan, time: this.#time++ });
    const folder = parentOf(path);
    this.#plannedNames.set(folder, (this.#plannedNames.get(folder) ?? new Set<string>()).add(baseName(path)));
    this.#hasLinks ||= plan.kind === "link";
  }

  /** The path with its symlinks resolved. */
  real(path: string): string {
    for (const folder of this.#hasLinks ? ancestors(path) : []) {
      const plan = this.#plans.get(folder)?.at(-1);
      if (plan?.kind === "link") return plan.target + path.slice(folder.length);
    }
    return isKnown(path) ? this.world.files.real(path) : path;
  }

  /** Resolves every symlink but a final one, since `rm` and `mv` act on the link itself. */
  entry(path: string): string {
    return path.includes("/") && parentOf(path) !== path
      ? joinPath(this.real(parentOf(path)), baseName(path))
      : path;
  }

  kind(path: string): FileInfo["kind"] | undefined {
    const found = this.#find(this.real(path));
    if (found.kind === "real") {
      return isKnown(found.path) ? this.world.files.stat(found.path)?.kind : undefined;
    }
    return found.kind === "gone" ? undefined : found.kind;
  }

  /** The latest change that this command line made to the file. */
  lastChange(path: string): FileChange | undefined {
    const found = this.#find(path);
    return found.kind === "file" ? found.change : undefined;
  }

  /**
   * The real path of this path's content: `a` for `b` after `mv a b`.
   * Undefined if the line wrote or removed it.
   */
  origin(path: string): string | undefined {
    const found = this.#find(path);
    return found.kind === "real" ? found.path : undefined;
  }

  /** A file's text as of now. A missing file is unknown, since some program may have made it. */
  open(spelled: string): Stream {
    const source = this.real(spelled);
    if (source === "/dev/null" || this.truncated.has(source)) return SILENT;
    // These would describe the hook's own process, and reading some of them never ends.
    if (/^\/(?:proc|sys)\//.test(source)) return UNKNOWN_STREAM;
    const found = this.#find(source);
    if (found.kind === "real" && isKnown(source)) {
      return { ...computed(() => readInput(found.path, this.world.files)), source };
    }
    if (found.kind !== "file") return UNKNOWN_STREAM;
    const { change } = found;
    return change ? { ...computed(() => change.after, change.written), source } : SILENT;
  }

  list(spelled: string): { name: string; kind: FileInfo["kind"] }[] {
    if (!isKnown(spelled)) return [];
    const folder = this.real(spelled);
    const origin = this.origin(folder);
    const entries = origin === undefined ? [] : this.world.files.list(origin);
    this.spend(entries.length + 1);
    const planned = [folder, origin].flatMap((path) => [...this.#plannedNames.get(path ?? "") ?? []]);
    if (planned.length === 0) return entries;

    const kinds = new Map<string, FileInfo["kind"] | undefined>(
      entries.map(({ name, kind }) => [name, kind]),
    );
    for (const name of planned) kinds.set(name, this.kind(joinPath(folder, name)));
    return [...kinds.keys()].sort().flatMap((name) =>
      kinds.get(name) ? [{ name, kind: kinds.get(name)! }] : []
    );
  }

  /** Counts paths, words and commands, and throws once there are more than `LIMITS.expansion`. */
  spend(count: number): void {
    this.world.checkDeadline();
    this.#visited += count;
    if (this.#visited <= LIMITS.expansion) return;
    throw new LimitError(
      `The command's wildcards, searches and loops cover more than ${LIMITS.expansion} items. Narrow them, or split it.`,
    );
  }

  /** For work that can be done without: undefined, with nothing spent, if it would pass the limit. */
  withinLimit<Result>(work: () => Result): Result | undefined {
    const visited = this.#visited;
    try {
      return work();
    } catch (error) {
      if (this.#visited <= LIMITS.expansion) throw error;
      this.#visited = visited;
    }
  }

  #find(path: string, before = Infinity): Found {
    let latest: { at: string; plan: Plan & { time: number } } | undefined;
    for (const at of this.#plans.size > 0 ? ancestors(path) : []) {
      const plan = this.#plans.get(at)?.findLast(({ time, kind }) =>
        time < before && (at === path || kind !== "folder")
      );
      if (plan && plan.time >= (latest?.plan.time ?? 0)) latest = { at, plan };
    }
    if (!latest) return { kind: "real", path };
    const { at, plan } = latest;
    if (plan.kind === "copy") return this.#find(plan.of + path.slice(at.length), plan.time);
    return at === path ? plan : { kind: "gone" };
  }
}
