/** Given a relative path that is not there, `replace` edits the one file near the project's top that ends in it. */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";

/** Gemini looks in 50 folders, but does not count the ignored ones. */
const MAX_FOLDERS = 200;

export function completePath(path: string, cwd: string): string {
  const top = resolvePath("/", cwd);
  const ending = path.replaceAll("\\", "/");
  if (/^(?:\/|[A-Za-z]:)/.test(ending) || attempt(() => Deno.statSync(resolvePath(top, path)))) return path;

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
