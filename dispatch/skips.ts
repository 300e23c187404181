/** The user's short exemptions: a guard's id, or `all`, to the time at which the exemption ends. */
import { joinPath } from "../guards/shared/paths.ts";
import { asFields, attempt, parseJson } from "../guards/shared/values.ts";
import type { Guard, World } from "../guards/guard.ts";
import { withLock } from "./lock.ts";
import { writeAtomically } from "./storage.ts";

const SKIPS_VERSION = 1;
export const DEFAULT_SKIP_MINUTES = 15;
export const MAX_SKIP_MINUTES = 240;
const MAX_SKIP_MS = MAX_SKIP_MINUTES * 60 * 1000;

/** Ids to Unix milliseconds. */
export type Skips = Record<string, number>;

export interface StoredSkips {
  /** Those that hold everywhere. */
  skips: Skips;
  /** Those of one project, by its top folder. */
  projects: Record<string, Skips>;
}

/** An entry that runs longer than the command could have granted was not made by it, and counts for nothing. */
export function storedSkips(world: World): StoredSkips {
  const saved = asFields(parseJson(attempt(() => world.files.read(skipsFile(world))) ?? ""));
  const { skips, projects } = saved.version === SKIPS_VERSION ? saved : asFields({});
  const isLive = (until: unknown): until is number =>
    typeof until === "number" && until > world.now() && until <= world.now() + MAX_SKIP_MS;
  const live = (all: unknown): Skips =>
    Object.fromEntries(
      Object.entries(asFields(all)).flatMap(([id, until]) => isLive(until) ? [[id, until]] : []),
    );
  const byProject = Object.entries(asFields(projects)).map(([top, all]) => [top, live(all)] as const);
  return {
    skips: live(skips),
    projects: Object.fromEntries(byProject.filter(([, own]) => Object.keys(own).length > 0)),
  };
}

/** Those that hold in this project, each until its latest end. */
export function activeSkips(world: World): Skips {
  const { skips, projects } = storedSkips(world);
  const own = Object.entries(projects).filter(([top]) => isThisProject(top, world)).map(([, own]) => own);
  return Object.fromEntries([skips, ...own].flatMap(Object.entries).sort(([, a], [, b]) => a - b));
}

/** A repository and its linked worktrees are one project. */
export function isThisProject(top: string, { project }: World): boolean {
  return project.locate(top)?.relative === "";
}

export function isSkipped({ id, skipByNameOnly }: Guard, skips: Skips): boolean {
  return id in skips || "all" in skips && !skipByNameOnly;
}

/** Replaces the stored skips with what `change` makes of them. */
export function changeSkips(world: World, change: (stored: StoredSkips) => StoredSkips): Promise<void> {
  return withLock(skipsFile(world), () => {
    writeAtomically(
      skipsFile(world),
      JSON.stringify({ version: SKIPS_VERSION, ...change(storedSkips(world)) }),
    );
  });
}

function skipsFile({ interlockHome }: World): string {
  return joinPath(interlockHome, "state/skips.json");
}
