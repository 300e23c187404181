/** Follows committed tests through a call's removals, moves and copies, to see which are left as tests. */
import { isDerived, kindOf } from "../../analysis/files/classify.ts";
import { ancestors, baseName, comparable, isInside, joinPath, samePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";
import type { Effect, World } from "../../guard.ts";

export interface DeletedTest {
  path: string;
  /** Where it is moved to, unless it is deleted. */
  to?: string;
}

/** With more paths than this, one listing of the project is quicker than asking git about each. */
const MAX_QUESTIONS = 3;

/** A folder where files are put to be out of the way. */
const PARKING =
  /^\.|(?:^|[._-])(?:attic|archived?|backups?|bak|old|disabled|skip(?:ped)?|ignored?|trash|unused|broken|off)(?:$|[._-])/i;
/** Files whose runners pick tests by name, even inside a test folder. */
const COLLECTED_BY_NAME = /\.(?:py|go|rb|php|ps1)$|(?:^|\/)tests\/.*\.[cm]?[jt]sx?$/;

export async function lostTests(given: readonly Effect[], world: World): Promise<DeletedTest[]> {
  const effects = withUntrackedRemoved(given);
  const { tests, guessed } = await testsAtStake(effects, world);
  /** For each place that holds one of those tests by now, the test's first path. */
  const places = new Map(tests.map((path) => [path, path]));
  const within = (path: string) =>
    places.has(path) ? [path] : [...places.keys()].filter((place) => isInside(path, place));

  const original = new Set(tests);
  for (const effect of effects) {
    world.checkDeadline();
    if (effect.kind === "removal") {
      for (const place of effect.recursive ? within(effect.path) : [effect.path]) places.delete(place);
    } else if (effect.kind === "move") {
      for (const place of within(effect.from)) {
        const test = places.get(place)!;
        places.delete(place);
        places.set(effect.to + place.slice(effect.from.length), test);
      }
    } else if (effect.kind === "change" && !places.has(effect.path)) {
      // What a test is written again with is for test-tampering and test-mutation to judge.
      const test = original.has(effect.path) ? effect.path : places.get(effect.source ?? "");
      if (test !== undefined) places.set(effect.path, test);
    }
  }

  const losses = new Map<string, DeletedTest>([...tests, ...guessed].map((path) => [path, { path }]));
  for (const [place, path] of places) if (losses.has(path)) losses.set(path, { path, to: place });
  for (const [place, path] of places) if (staysInSuite(path, place, world)) losses.delete(path);
  return [...losses.values()];
}

/** To untrack is to delete, unless the line adds files again, as it does to apply a new `.gitignore`. */
function withUntrackedRemoved(effects: readonly Effect[]): Effect[] {
  const lastAdd = effects.findLastIndex((effect) =>
    effect.kind === "command" && effect.program === "git" && effect.args.includes("add")
  );
  return effects.map((effect, index) =>
    effect.kind === "untracking" && index > lastAdd ? { ...effect, kind: "removal", recursive: true } : effect
  );
}

function staysInSuite(from: string, to: string, world: World): boolean {
  const [before, after] = [world.project.locate(from)!, world.project.locate(to)];
  if (!after) return false;
  // A new name that cannot be known gets the benefit of the doubt, unless it only adds to the old one.
  if (!isKnown(baseName(to))) return !baseName(to).startsWith(baseName(from));
  if (kindOf(to, world) !== "test") return false;

  const oldFolders = before.relative.split("/");
  if (
    after.relative.split("/").slice(0, -1).some((name) => PARKING.test(name) && !oldFolders.includes(name))
  ) return false;
  const isNamedAsTest = (path: string) => kindOf(joinPath(before.root, baseName(path)), world) === "test";
  return isNamedAsTest(to) || !isNamedAsTest(from) || !COLLECTED_BY_NAME.test(after.relative) ||
    !holdsCases(from, world);
}

/** A helper module may have a test's name and no tests. */
function holdsCases(path: string, { files }: World): boolean {
  return /\b(?:def test|func Test|function test|it|test|describe)\w*[ (]/i.test(files.read(path) ?? "it ");
}

/** The committed tests that a removal or a move reaches, and those that a partly unknown removal may reach. */
async function testsAtStake(
  effects: readonly Effect[],
  world: World,
): Promise<{ tests: string[]; guessed: string[] }> {
  const { files, git, project } = world;
  const sources = new Set<string>();
  const [tests, guessed]: string[][] = [[], []];
  for (const effect of effects) {
    if (effect.kind !== "removal" && effect.kind !== "move") continue;
    const path = effect.kind === "move" ? effect.from : effect.path;
    if (effect.origin.by === "diff") tests.push(path);
    else if (isKnown(path)) sources.add(path);
    else if (effect.kind === "removal") {
      guessed.push(...await (await import("../../analysis/shell/partial-paths.ts")).testsLike(path, world));
    }
  }

  const asked = [...sources].filter((path) => mayHoldTests(path, world));
  const reached = new Set(asked.map(comparable));
  const folders = asked.length > MAX_QUESTIONS
    ? new Set(asked.map((path) => project.locate(path)!.root))
    : asked;
  for (const folder of folders) {
    for (const path of await git.committedUnder(folder) ?? filesUnder(folder, world)) {
      const isReached = [...ancestors(path)].some((above) => reached.has(comparable(above)));
      // A file that is empty, or gone already, has nothing to lose.
      if (isReached && kindOf(path, world) === "test" && files.stat(path)?.size) tests.push(path);
    }
  }
  return { tests: [...new Set(tests)], guessed };
}

/** A clone or a linked worktree holds copies of tests, not the project's own. */
function mayHoldTests(path: string, world: World): boolean {
  const { files, project } = world;
  const relative = project.locate(path)?.relative;
  if (relative === undefined) return false;
  if (files.stat(path, { link: true })?.kind !== "folder") return kindOf(path, world) === "test";
  return !isDerived(`${relative}/`) && (samePath(path, project.root) || !files.stat(joinPath(path, ".git")));
}

function filesUnder(path: string, world: World): string[] {
  world.checkDeadline();
  const entries = world.files.list(path);
  if (entries.length === 0) return [path];
  return entries.flatMap(({ name, kind }) => {
    const inner = joinPath(path, name);
    return kind !== "folder" ? [inner] : mayHoldTests(inner, world) ? filesUnder(inner, world) : [];
  });
}
