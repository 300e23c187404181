/** Whether an edit could change the result of a check that ran before it. */
import type { Command, World } from "../../../guard.ts";
import { baseName, isInside, resolvePath } from "../../../shared/paths.ts";
import { quote } from "../../../shared/text.ts";
import { kindOf } from "../../files/classify.ts";
import { languageOf } from "../../files/languages.ts";
import type { FileEdit, Operation } from "../record.ts";
import { checkOf } from "./runners.ts";
import type { CheckKind } from "./tools.ts";

/** What a run looked at, as far as is known. */
export interface Reach {
  /** Empty when they are not known. */
  languages: string[];
  cwd?: string;
  /** The files, names and flags that narrow it. */
  selection: string[];
  /** Any edit within reach counts, be it of a comment or a setting. */
  strict?: boolean;
}

const DOCUMENTATION = /^(?:docs?|documentation|\.[\w-]+)\//;
const CODE_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal|tests?|__tests__|spec|migrations|templates)\//;
/** Among the code, these are part of the program or of its tests. Elsewhere they may be a report or a setting. */
const RESOURCE = /\.(?:sql|proto|graphql|prisma|html|erb|j2|hbs|ejs|twig|astro|json|ya?ml|snap)$/;
const SETTINGS =
  /(?:^|\/)(?:[^./][^/]*\.(?:toml|ya?ml|ini|cfg|gradle|csproj)|package\.json|composer\.json|tsconfig[\w.]*\.json|pom\.xml|go\.mod|requirements[\w-]*\.txt|Gemfile|Makefile|CMakeLists\.txt)$/;
const WORKSPACE_PACKAGE = /^(?:packages|apps|libs|crates|services|modules)\/([^/]+)\//;
/** Code that the program and its tests seldom depend on. */
const BESIDE_PROGRAM = /^(?:examples?|samples?|demos?|scripts?|bench\w*|notebooks?)\/|\.(?:sh|bash|ps1)$/;
const SCRATCH_NAME = /debug|scratch|te?mp|repro|probe|test|spec|check|verify|try|(?:^|\/)_/i;
/** A check that starts in one of these still covers the code beside it. */
const WORKING_FOLDER = /^(?:build|out|target|tests?|spec|e2e|scripts?)$/;

/** What a file is to the checks. Undefined for documents, generated files and all that is outside the project. */
export function roleOf(path: string, world: World): "source" | "test" | "resource" | "settings" | undefined {
  const [kind, relative] = [kindOf(path, world), world.project.locate(path)?.relative ?? ""];
  if (DOCUMENTATION.test(relative) || kind === "derived" || kind === "outside") return undefined;
  if (kind !== "other") return kind;
  if (CODE_FOLDER.test(relative) && RESOURCE.test(relative)) return "resource";
  return SETTINGS.test(relative) ? "settings" : undefined;
}

/** The edits that a backward scan of the record has passed, newest first. */
export class LaterEdits {
  readonly edits: FileEdit[] = [];
  /** Files of passing use that were cleared away again: neither that nor their writing changes a result. */
  readonly #scratch = new Set<string>();

  /** A patch was applied whose files are not known. */
  #patched = false;
  #lastEditor?: Command;

  constructor(private readonly world: World) {}

  async add(operation: Operation): Promise<void> {
    if (operation.kind === "command" && isApply(operation)) this.#patched ||= this.#lastEditor !== operation;
    if (operation.kind === "edit") this.#lastEditor = operation.by;
    const edit = operation.kind === "edit" ? operation : restoredBy(operation, this.world);
    if (!edit || !roleOf(edit.path, this.world) || this.#scratch.has(edit.path)) return;
    if (edit.by && checkOf(edit.by)?.shows.join() === "lint") return;
    if (edit.removed && await this.#isScratch(edit.path)) return void this.#scratch.add(edit.path);
    // Breaking the code to see a test fail, and putting it back, leaves it as it was.
    const undone = this.edits.findLastIndex(({ path }) => path === edit.path);
    if (undone >= 0 && undoes(this.edits[undone], edit)) this.edits.splice(undone, 1);
    else this.edits.push(edit);
  }

  /** The newest edit that could change what a run found, in words: "src/cart.py was edited". */
  async spoiling(kind: CheckKind, reach: Reach): Promise<string | undefined> {
    for (const edit of this.edits) {
      if (!isWithin(reach, kind, edit.path, this.world)) continue;
      const { changesCode } = await import("./code-changes.ts");
      if (reach.strict || changesCode(edit, this.world.files)) {
        return this.#describe(edit);
      }
    }
    if (this.#patched) return "a patch was applied";
  }

  /** The newest edit of a settings file, which may or may not bear on a run. */
  get settings(): string | undefined {
    const edit = this.edits.find(({ path }) => roleOf(path, this.world) === "settings");
    return edit && this.#describe(edit);
  }

  #describe({ path, removed }: FileEdit): string {
    return `${quote(this.world.project.show(path))} was ${removed ? "removed" : "edited"}`;
  }

  /** Git alone cannot tell, as the removal of a real module may have been committed since. */
  async #isScratch(path: string): Promise<boolean> {
    const relative = this.world.project.locate(path)?.relative ?? "";
    return (!CODE_FOLDER.test(relative) || SCRATCH_NAME.test(relative)) &&
      !await this.world.git.committed(path);
  }
}

function undoes({ replacements: later }: FileEdit, { replacements: earlier }: FileEdit): boolean {
  return later?.length === 1 && earlier?.length === 1 && later[0].old === earlier[0].new &&
    later[0].new === earlier[0].old;
}

function isApply({ program, args }: Command): boolean {
  return program === "git" && args[0] === "apply" &&
    !args.some((arg) => /^--(?:check|stat|cached)$/.test(arg));
}

function restoredBy(
  { program, args: [subcommand, ...args], cwd }: Command,
  world: World,
): FileEdit | undefined {
  if (program !== "git" || !/^(?:restore|checkout)$/.test(subcommand)) return undefined;
  if (args.some((arg) => /^(?:--staged|-b|-B)$/.test(arg))) return undefined;
  const path = args.map((arg) => resolvePath(cwd, arg)).find((path) => roleOf(path, world));
  return path === undefined ? undefined : { kind: "edit", path };
}

function isWithin(
  { languages, cwd, selection, strict }: Reach,
  kind: CheckKind,
  path: string,
  world: World,
): boolean {
  const [role, relative] = [roleOf(path, world), world.project.locate(path)?.relative ?? ""];
  const isAside = role === "settings" || role === "test" && kind === "build" ||
    role === "source" && BESIDE_PROGRAM.test(relative);
  if (isAside && !strict) return false;
  if (role === "resource" && (kind === "lint" || kind === "types")) return false;

  const language = languageOf(path)?.replace("kotlin", "java") ??
    (/\.(?:ba)?sh$/.test(path) ? "shell" : undefined);
  if (language && languages.length > 0 && !languages.includes(language)) return false;

  const { project } = world;
  const folder = cwd !== undefined && project.locate(cwd) ? cwd : project.root;
  if (project.locate(folder)?.root !== project.locate(path)?.root) return false;
  if (cwd === undefined) return true;
  if (!isInside(folder, path) && !WORKING_FOLDER.test(baseName(folder))) return false;

  // `pnpm --filter web test` is about packages/web, and not about the packages beside it.
  const own = WORKSPACE_PACKAGE.exec(relative)?.[1];
  const packages = selection.filter((part) => part.startsWith("--package="));
  if (own && packages.length > 0 && !packages.some((name) => name.includes(own))) return false;

  // A linter reads only the files that it is given, and a runner only those tests. Tests reach any source.
  const paths = pathsIn(selection, folder);
  return paths.length === 0 || kind !== "lint" && role !== "test" ||
    paths.some((given) => isInside(given, path));
}

/** The files and folders in a selection: `./cart/...` and `tests/test_cart.py::test_total` name one each. */
export function pathsIn(selection: string[], cwd: string): string[] {
  return selection.filter((word) => /^[^-@].*(?:\/|\.\w{1,4}(?::|$))|^\.\//.test(word))
    .map((word) => resolvePath(cwd, word.replace(/(?:\.\.\.|\*|::|:\d).*/, "")));
}
