/** The cmdlets that touch files, and those that feed them. */
import { baseName, joinPath, parentOf } from "../../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../../shared/text.ts";
import { openFile, removePath, writeFile } from "../files.ts";
import { changeFolder } from "../programs/common.ts";
import { copyPath, movePath } from "../programs/copy.ts";
import { makeFolder } from "../programs/remove.ts";
import { pathOf, type ProgramRun, unknown } from "../state.ts";
import {
  computed,
  concatenate,
  joinLines,
  linesOf,
  literal,
  settle,
  SILENT,
  type Stream,
  UNKNOWN_STREAM,
} from "../streams.ts";
import { walk } from "../words/walk.ts";
import { wildcardMatcher } from "../words/wildcards.ts";
import { asWord, matchPaths } from "./paths.ts";

/** Each parameter that is given, by its full name in lower case. A switch has no values. */
type Given = Map<string, string[]>;
/** `emptying` is shared by the whole pipeline. */
type Use = ProgramRun & { emptying: Map<string, string> };

export interface Cmdlet {
  /** Its name, then its aliases. */
  names: string;
  /** The parameters that need no name, in order. */
  positions: string;
  run(use: Use, given: Given): Stream | void | Promise<Stream | void>;
}

export const CMDLETS: Cmdlet[] = [
  {
    names: "Remove-Item ri rm del erase rd rmdir",
    positions: "path",
    async run(use, given) {
      const filtered = ["filter", "include", "exclude"].some((name) => given.has(name));
      const words = filtered ? await children(use, given) : await pathsOf(use, given);
      for (const word of words) removePath(use, word, given.has("recurse"));
    },
  },
  { names: "Set-Content sc", positions: "path value", run: (use, given) => write(use, given, false) },
  { names: "Add-Content ac", positions: "path value", run: (use, given) => write(use, given, true) },
  {
    names: "Out-File",
    positions: "filepath encoding",
    run: (use, given) => write(use, given, given.has("append")),
  },
  {
    names: "Tee-Object tee",
    positions: "filepath",
    async run(use, given) {
      await write(use, given, given.has("append"));
      return use.stdin;
    },
  },
  {
    names: "Clear-Content clc",
    positions: "path",
    async run(use, given) {
      for (const word of await pathsOf(use, given)) writeFile(use, word, "overwrite", SILENT);
    },
  },
  {
    names: "Move-Item mi mv move",
    positions: "path destination",
    run: (use, given) => transfer(use, given, movePath),
  },
  {
    names: "Copy-Item cpi cp copy",
    positions: "path destination",
    run: (use, given) => transfer(use, given, copyPath),
  },
  {
    names: "Rename-Item rni ren",
    positions: "path newname",
    async run(use, given) {
      const name = baseName(asWord(given.get("newname")?.[0] ?? "", use));
      for (const word of await pathsOf(use, given)) {
        movePath(use, word, joinPath(parentOf(pathOf(use, word)), /\$_/.test(name) ? unknown("$_") : name));
      }
    },
  },
  { names: "New-Item ni", positions: "path", run: create },
  {
    names: "mkdir md",
    positions: "path",
    run: (use, given) => create(use, given.set("itemtype", ["directory"])),
  },
  { names: "Set-Location sl cd chdir", positions: "path", run: enter },
  {
    names: "Push-Location pushd",
    positions: "path",
    run(use, given) {
      use.scope.folders = [...use.scope.folders, use.scope.cwd];
      enter(use, given);
    },
  },
  {
    names: "Pop-Location popd",
    positions: "",
    run({ scope }) {
      scope.cwd = scope.folders.pop() ?? scope.cwd;
    },
  },
  { names: "Get-Location gl pwd", positions: "", run: ({ scope }) => lines([scope.cwd]) },
  {
    names: "Get-ChildItem gci ls dir",
    positions: "path filter",
    // A listing that nothing receives is not worth making.
    run: async (use, given) =>
      use.followedBy === "|" || use.depth > 0 ? lines(await children(use, given)) : UNKNOWN_STREAM,
  },
  {
    names: "Get-Item gi Resolve-Path rvpa",
    positions: "path",
    run: async (use, given) => lines((await pathsOf(use, given)).map((word) => pathOf(use, word))),
  },
  {
    names: "Get-Content gc cat type",
    positions: "path",
    async run(use, given) {
      if (given.has("totalcount") || given.has("tail")) return UNKNOWN_STREAM;
      return concatenate((await pathsOf(use, given)).map((word) => openFile(use, word)));
    },
  },
  {
    names: "Join-Path",
    positions: "path childpath",
    run: (_, given) => lines([[...given.get("path") ?? [], ...given.get("childpath") ?? []].join("/")]),
  },
  {
    names: "Write-Output echo write",
    positions: "inputobject",
    run: (_, given) => literal(joinLines(given.get("inputobject") ?? [])),
  },
  { names: "Out-String", positions: "", run: ({ stdin }) => stdin },
  { names: "Out-Null", positions: "", run: () => SILENT },
  {
    names: "Select-Object select Sort-Object sort",
    positions: "property",
    // Any of the items may come through, in any order.
    run: async ({ stdin }) => lines([...linesOf((await settle(stdin)).read()), UNKNOWN]),
  },
];

function lines(texts: string[]): Stream {
  return computed(() => joinLines(texts));
}

function namedPaths(use: Use, given: Given): string[] | undefined {
  const literalPaths = given.get("literalpath")?.map((path) => asWord(path, use));
  const paths = given.get("path") ?? given.get("filepath");
  return literalPaths ?? (paths && matchPaths(paths, use, use.emptying));
}

/** The paths that are named, or else those that are piped in. */
async function pathsOf(use: Use, given: Given): Promise<string[]> {
  return namedPaths(use, given) ??
    linesOf((await settle(use.stdin)).read()).filter((line) => line !== UNKNOWN).map((line) =>
      asWord(line, use)
    );
}

async function children(use: Use, given: Given): Promise<string[]> {
  const { disk, world: { project } } = use.analysis;
  const patterns = (name: string) =>
    given.get(name)?.map((pattern) => wildcardMatcher(pattern.toLowerCase()));
  const [filter, include, exclude] = ["filter", "include", "exclude"].map(patterns);
  const matches = (tests: typeof filter, path: string) =>
    tests?.some((test) => test(baseName(path).toLowerCase()));
  const wanted = (path: string) =>
    matches(filter, path) !== false && matches(include, path) !== false && !matches(exclude, path);
  const selective = filter || include || given.has("directory");
  if (selective) use.emptying = new Map();

  const piped = await pathsOf(use, given);
  const starts = (piped.length > 0 ? piped : ["."]).map((word) => pathOf(use, word));
  return starts.flatMap((start) => {
    const recurses = given.has("recurse");
    const below = baseName(start).includes("*") && recurses;
    const root = below ? parentOf(start) : start;
    if (!below && disk.kind(root) === "file") return wanted(root) ? [root] : [];
    const named = below ? wildcardMatcher(baseName(start)) : () => true;
    const found = isKnown(root) && project.locate(disk.real(root))
      ? [...walk(disk, root, () => recurses)]
        .filter(({ kind, name }) => named(name) && !given.has(kind === "folder" ? "file" : "directory"))
        .map(({ relative }) => joinPath(root, relative)).filter(wanted)
      : [joinPath(root, unknown("*"))];
    if (!selective && !below) { for (const path of found) use.emptying.set(path, root); }
    return found;
  });
}

async function write(use: Use, given: Given, append: boolean): Promise<void> {
  const values = given.get("value") ?? given.get("inputobject");
  const content = values
    ? literal(given.has("nonewline") ? values.join("") : joinLines(values))
    : await settle(use.stdin);
  for (const word of namedPaths(use, given) ?? []) {
    writeFile(use, word, append ? "append" : "overwrite", content);
  }
}

async function transfer(
  use: Use,
  given: Given,
  act: (run: ProgramRun, word: string, to: string) => unknown,
): Promise<void> {
  const destination = asWord(given.get("destination")?.[0] ?? ".", use);
  const target = pathOf(use, destination);
  for (const word of await pathsOf(use, given)) {
    const intoFolder = destination.endsWith("/") || use.analysis.disk.kind(target) === "folder";
    await act(use, word, intoFolder ? joinPath(target, baseName(pathOf(use, word))) : target);
  }
}

function create(use: Use, given: Given): void {
  for (const path of given.get("path") ?? ["."]) {
    const word = asWord([path, ...given.get("name") ?? []].join("/"), use);
    if (/^d/i.test(given.get("itemtype")?.[0] ?? "")) makeFolder(use, word);
    else if (given.has("force") || !use.analysis.disk.kind(pathOf(use, word))) {
      writeFile(use, word, "overwrite", literal(given.get("value")?.join("\n") ?? ""));
    }
  }
}

function enter(use: Use, given: Given): void {
  changeFolder(use, namedPaths(use, given)?.[0]);
}
