/** A scratch home with a project in it, on which an example is played. */
import { joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { runProgram } from "../world/programs.ts";
import type { Scene, Tree } from "./format.ts";

/** All that a scratch process takes from the real environment. */
const INHERITED = /^(?:PATH|PATHEXT|SYSTEMROOT|WINDIR|COMSPEC)$/i;

export interface Stage {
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

export async function setStage(scene: Scene = {}): Promise<Stage> {
  const stage = emptyStage();
  try {
    await furnish(stage, scene);
    return stage;
  } catch (error) {
    stage.remove();
    throw error;
  }
}

export function emptyStage(outside: World["env"] = Deno.env.toObject()): Stage {
  const base = resolvePath("/", Deno.realPathSync(Deno.makeTempDirSync({ prefix: "interlock-" })));
  const [home, root, temp] = ["home", "home/project", "tmp"].map((name) => joinPath(base, name));
  for (const folder of [root, temp]) Deno.mkdirSync(folder, { recursive: true });
  const env: Record<string, string> = {
    ...Object.fromEntries(Object.entries(outside).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    USERPROFILE: home,
    TMPDIR: temp,
    CLAUDE_PROJECT_DIR: root,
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

export async function furnish(
  stage: Stage,
  { files = {}, uncommitted = {}, repository, env }: Scene,
): Promise<void> {
  stage.write(files);
  if (repository !== false) {
    await stage.git("init", "--quiet", "--template=");
    await stage.git("add", "--all", "--force");
    await stage.git(
      "-c",
      "maintenance.auto=false",
      "commit",
      "--quiet",
      "--allow-empty",
      "--message",
      "Start",
    );
  }
  stage.write(uncommitted);
  for (const [name, value] of Object.entries(env ?? {})) stage.env[name] = String(value);
}

function place(path: string, content: Tree[string]): void {
  if (content === null) return Deno.removeSync(path, { recursive: true });
  Deno.mkdirSync(parentOf(path), { recursive: true });
  if (typeof content === "string") Deno.writeTextFileSync(path, content);
  else Deno.symlinkSync(content.link, path, { type: "file" });
}
