/** Read-only questions to git, each asked once. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { ancestors, joinPath, relativeTo } from "../../guards/shared/paths.ts";
import { decodeText, normalizeText } from "../../guards/shared/text.ts";
import type { Git, RunOptions, RunResult, World } from "../../guards/guard.ts";

const NEWLINE = 10;

/** `baseline` is the commit that counts as committed. */
export function createGit(
  { run, files, project }: Pick<World, "run" | "files" | "project">,
  baseline = "HEAD",
): Git {
  const answers = new Map<string, Promise<RunResult | undefined>>();

  function ask(args: string[], options: RunOptions = {}): Promise<RunResult | undefined> {
    const key = JSON.stringify([args, options]);
    // With optional locks, `git status` would rewrite the index under the agent's feet.
    const env = { GIT_OPTIONAL_LOCKS: "0", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C", ...options.env };
    if (!answers.has(key)) answers.set(key, run("git", args, { cwd: project.root, ...options, env }));
    return answers.get(key)!;
  }

  async function output(args: string[], options?: RunOptions): Promise<string | undefined> {
    const result = await ask(args, options);
    return result?.code === 0 ? result.stdout : undefined;
  }

  /** Git is asked from the nearest folder that exists, so that a nested repository answers for its own files. */
  function approach(path: string): { cwd: string; name: string } {
    const cwd =
      [...ancestors(path)].find((folder) => files.stat(folder, { link: true })?.kind === "folder") ?? path;
    return { cwd, name: `./${relativeTo(cwd, path)}` };
  }

  const records = (text: string) => text.split("\0").filter(Boolean);

  return {
    run: output,

    async committed(path) {
      const { cwd, name } = approach(path);
      const top = repositoryTop(cwd, files) ?? cwd;
      const stdin = await batchLine(`${baseline}:${name}`, (args) => output(args, { cwd }));
      const [answer, checkedOut] = await Promise.all([
        ask(["cat-file", "--batch"], { cwd, stdin }),
        throughFilters([relativeTo(top, path)!], (args, stdin) => ask(args, { cwd: top, stdin })),
      ]);
      if (answer?.code !== 0) return undefined;
      // The content is decoded apart from git's header line, or its byte-order mark would not come first.
      const start = answer.bytes.indexOf(NEWLINE) + 1;
      const id = /^([0-9a-f]+) blob \d+\n/.exec(decodeText(answer.bytes.subarray(0, start)))?.[1];
      if (id === undefined) return null;
      const content = await checkedOut(relativeTo(top, path)!, id, answer.bytes.subarray(start, -1));
      return content && normalizeText(decodeText(content));
    },

    async committedUnder(path) {
      const { cwd, name } = approach(path);
      const list = ["--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", baseline, "--", name];
      const answer = await output(list, { cwd });
      if (answer !== undefined) return records(answer).map((relative) => joinPath(cwd, relative));
      const unborn = (await ask(["rev-parse", "--quiet", "--verify", baseline], { cwd }))?.code === 1;
      return unborn ? [] : undefined;
    },

    async uncommitted(path) {
      const { cwd, name } = approach(path);
      const top = repositoryTop(cwd, files);
      if (top === undefined) return undefined;
      const status = ["status", "--porcelain", "-z", "-uall", "--no-renames"];
      const answer = await output(["--literal-pathspecs", ...status, "--", name], { cwd });
      if (answer === undefined) return undefined;
      return records(answer).map((record) => ({
        status: record.slice(0, 2),
        path: joinPath(top, record.slice(3).replace(/\/$/, "")),
      }));
    },

    async isIgnored(path) {
      const { cwd, name } = approach(path);
      const code = (await ask(["check-ignore", "--quiet", "--", name], { cwd }))?.code;
      return code === 0 || code === 1 ? code === 0 : undefined;
    },
  };
}

/** An object's name as a line for `git cat-file`. A name with a line break in it goes by its id. */
export async function batchLine(name: string, run: Git["run"]): Promise<string> {
  return /[\r\n]/.test(name) ? await run(["rev-parse", "--verify", "--quiet", name]) ?? "\n" : `${name}\n`;
}

/**
 * Git stores some files in another form than the work tree's, as git-crypt has it do. This gives a function from what
 * is stored for one of these paths to what a checkout would hold. It gives nothing for Git LFS, which would download.
 */
export async function throughFilters(
  paths: string[],
  run: (args: string[], stdin?: string) => Promise<RunResult | undefined>,
): Promise<(path: string, id: string, stored: Uint8Array) => Promise<Uint8Array | undefined>> {
  const asked = await run(["check-attr", "-z", "--stdin", "filter"], [...new Set(paths)].join("\0"));
  const answers = [...(asked?.stdout ?? "").matchAll(/([^\0]*)\0filter\0([^\0]*)\0/g)];
  const filters = new Map(answers.map(([, path, filter]) => [path, filter]));
  return async (path, id, stored) => {
    const filter = filters.get(path) ?? "unspecified";
    if (filter === "unspecified" || filter === "unset") return stored;
    const filtered = filter === "lfs"
      ? undefined
      : await run(["cat-file", "--filters", `--path=${path}`, id]);
    return filtered?.code === 0 ? filtered.bytes : undefined;
  };
}
