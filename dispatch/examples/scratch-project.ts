/** A scratch home with a project in it, on which an example is played. */
import { DEFAULT_HOST, HOSTS } from "../../adapters/hosts.ts";
import { joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { readEnvironment } from "../environment.ts";
import { runProgram } from "../world/programs.ts";
import type { Fixture, Tree } from "./format.ts";

/** All that a scratch process takes from the real environment. */
const INHERITED = /^(?:PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC)$/i;

export interface ScratchProject {
  home: string;
  root: string;
  /** A cleared environment that points at the scratch folders. */
  env: Record<string, string>;
  /** Paths are from the project's root, or start with `~/`. */
  write(tree: Tree): void;
  /** Runs git in the project, and gives its output. Throws when it fails. */
  git(...args: string[]): Promise<string>;
  remove(): void;
}

export async function createScratchProject(fixture: Fixture = {}): Promise<ScratchProject> {
  const scratch = emptyScratchProject();
  try {
    await writeFixture(scratch, fixture);
    return scratch;
  } catch (error) {
    scratch.remove();
    throw error;
  }
}

export function emptyScratchProject(outside: World["env"] = readEnvironment()): ScratchProject {
  const base = resolvePath("/", Deno.realPathSync(Deno.makeTempDirSync({ prefix: "interlock-" })));
  const [home, root, temp] = ["home", "home/project", "tmp"].map((name) => joinPath(base, name));
  for (const folder of [root, temp]) Deno.mkdirSync(folder, { recursive: true });
  const env: Record<string, string> = {
    ...Object.fromEntries(
      Object.entries(outside).flatMap(([name, value = ""]) => INHERITED.test(name) ? [[name, value]] : []),
    ),
    HOME: home,
    USERPROFILE: home,
    TMPDIR: temp,
    [HOSTS[DEFAULT_HOST].startVariable!]: root,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  return {
    home,
    root,
    env,
    write(tree) {
      for (const [name, content] of Object.entries(tree)) place(resolvePath(root, name, home), content);
    },
    async git(...args) {
      const identity = ["-c", "user.name=Interlock", "-c", "user.email=interlock@example.com"];
      const result = await runProgram("git", [...identity, "-c", "init.defaultBranch=main", ...args], {
        cwd: root,
        env,
      });
      if (result?.code !== 0) {
        throw new Error(`git ${args[0]} failed: ${result?.stderr ?? "git is not on PATH"}`);
      }
      return result.stdout;
    },
    remove: () => void attempt(() => Deno.removeSync(base, { recursive: true })),
  };
}

export async function writeFixture(
  scratch: ScratchProject,
  { files = {}, uncommitted = {}, repository, env }: Fixture,
): Promise<void> {
  scratch.write(files);
  if (repository !== false) {
    await scratch.git("init", "--quiet", "--template=");
    await scratch.git("add", "--all", "--force");
    await scratch.git(
      "-c",
      "maintenance.auto=false",
      "commit",
      "--quiet",
      "--allow-empty",
      "--message",
      "Start",
    );
  }
  scratch.write(uncommitted);
  for (const [name, value] of Object.entries(env ?? {})) scratch.env[name] = String(value);
}

function place(path: string, content: Tree[string]): void {
  if (content === null) return Deno.removeSync(path, { recursive: true });
  Deno.mkdirSync(parentOf(path), { recursive: true });
  if (typeof content === "string") Deno.writeTextFileSync(path, content);
  else Deno.symlinkSync(content.link, path, { type: "file" });
}
