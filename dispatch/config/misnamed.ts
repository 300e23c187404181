/** Finds files that look meant as a configuration, but have a name that is not read. */
import { ancestors, comparable, isInside, joinPath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { LOCAL_FILE, PROJECT_FILES, USER_FILES } from "./names.ts";
import type { Config } from "./types.ts";

const EXTENSION = String.raw`\.(?:ya?ml|json[c5]?|toml)(?:\.txt|\.ya?ml)?`;
const IN_PROJECT = new RegExp(
  String.raw`^(?:[._]?inter-?locks?(?:rc|[._-](?:config|local))?${EXTENSION}|\.interlock(?:rc|\.local)?)$`,
  "i",
);
const IN_HOME = new RegExp(String.raw`^\.?(?:config(?:uration)?|interlock|settings)${EXTENSION}$`, "i");

/** A sentence for each, in Interlock's home and from the project's top down to where the session started. */
export function misnamedFiles({ sources }: Config, { files, project, interlockHome }: World): string[] {
  const read = new Set(sources.map(({ path }) => comparable(files.real(path))));
  const unread = (folder: string, pattern: RegExp) =>
    files.list(folder).filter(({ name, kind }) => kind !== "folder" && pattern.test(name))
      .map(({ name }) => ({ name, path: joinPath(folder, name) }))
      .filter(({ path }) => !read.has(comparable(files.real(path))));
  const advice = (path: string, right: string) =>
    `${path} is not read. If it is meant to be, move it to ${right}.`;
  const inFormatOf = (name: string, [yaml, , jsonc]: string[]) => /\.json/i.test(name) ? jsonc : yaml;

  const inProject = [...ancestors(project.start)].filter((folder) => isInside(project.top, folder))
    .flatMap((folder) =>
      [...unread(folder, IN_PROJECT), ...unread(joinPath(folder, ".interlock"), IN_HOME)]
        .filter(({ name, path }) => !PROJECT_FILES.includes(name) && !isInside(interlockHome, path))
        .map(({ name, path }) =>
          /local/i.test(name)
            ? advice(path, joinPath(project.top, LOCAL_FILE))
            : advice(path, joinPath(folder, inFormatOf(name, PROJECT_FILES)))
        )
    );
  const inHome = unread(interlockHome, IN_HOME)
    .map(({ name, path }) => advice(path, joinPath(interlockHome, inFormatOf(name, USER_FILES))));
  return [...inHome, ...inProject];
}
