/** Gemini CLI rewrites the path that a tool is given before it opens the file. */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { Action } from "../../guards/guard.ts";
import { literalPath } from "../common.ts";

/** Gemini looks in 50 folders, but does not count the ignored ones. */
const MAX_FOLDERS = 200;

export function withRealPath(action: Action, cwd: string): Action {
  const top = resolvePath("/", cwd);
  if (action.kind === "shell") return { ...action, cwd: action.cwd && literalPath(action.cwd) };
  if (action.kind === "search") {
    return { ...action, paths: action.paths.map((path) => literalPath(rewritten(path, top))) };
  }
  if (!("path" in action)) return action;
  const path = rewritten(action.path, top);
  const isCompleted = action.kind === "edit" && action.replacements[0].old !== "";
  return { ...action, path: literalPath(isCompleted ? completePath(path, top) : path) };
}

function rewritten(path: string, top: string): string {
  const cleaned = withoutAtSign(path.replaceAll("\0", ""), top);
  return attempt(() => decodeURIComponent(cleaned)) ?? cleaned;
}

/** `@src/a.ts` is how a prompt mentions a file. The sign stays only where a real name starts with it. */
function withoutAtSign(path: string, top: string): string {
  if (!path.startsWith("@")) return path;
  const [first] = path.split(/[\\/]/);
  return exists(first === "@" ? path : first, top) ? path : path.replace(/^@[\\/]*/, "") || path;
}

function exists(path: string, top: string): boolean {
  return attempt(() => Deno.statSync(resolvePath(top, path))) !== undefined;
}

/** Given a relative path that is not there, `replace` edits the one file near the project's top that ends in it. */
function completePath(path: string, top: string): string {
  const ending = path.replaceAll("\\", "/");
  if (/^(?:\/|[A-Za-z]:)/.test(ending) || exists(path, top)) return path;

  const name = ending.slice(ending.lastIndexOf("/") + 1);
  const folders = [top];
  for (let at = 0; at < Math.min(folders.length, MAX_FOLDERS); at++) {
    for (const entry of attempt(() => [...Deno.readDirSync(folders[at])]) ?? []) {
      const found = joinPath(folders[at], entry.name);
      if (entry.isFile && entry.name === name && found.endsWith(ending)) return found;
      if (entry.isDirectory && entry.name !== ".git" && entry.name !== "node_modules") folders.push(found);
    }
  }
  return path;
}
