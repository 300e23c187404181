/** `npm pkg set` and `npm pkg delete`, which edit the nearest package.json. */
import { readArguments } from "../../../shared/getopt.ts";
import { ancestors, joinPath } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { type Fields, isFields, lookUp, parseJson } from "../../../shared/values.ts";
import { openFile, writeFile } from "../files.ts";
import { pathOf, type ProgramRun } from "../state.ts";
import { computed, knownText } from "../streams.ts";

export function editManifest(run: ProgramRun): void {
  const { operands, has, value } = readArguments(run.args, { valued: "w workspace prefix" });
  const [subcommand, action, ...entries] = operands;
  if (subcommand !== "pkg" || action !== "set" && action !== "delete") return;
  // Which folder a workspace's name stands for is npm's to say.
  if (has("w", "workspace", "workspaces", "ws")) return;
  const path = [...ancestors(pathOf(run, value("prefix") ?? "."))]
    .map((folder) => joinPath(folder, "package.json")).find((path) => run.analysis.disk.kind(path));
  if (path === undefined) return;

  const before = openFile(run, path);
  const after = computed(() => {
    const text = knownText(before) ?? "";
    const manifest = parseJson(text);
    if (!isFields(manifest) || !entries.every(isKnown)) return undefined;
    for (const entry of entries) {
      const [key, given] = entry.split(/=(.*)/s);
      const names = [...key.matchAll(/\[([^[\]]*)\]|[^.[\]]+/g)].map(([bare, bracketed]) =>
        bracketed ?? bare
      );
      setField(manifest, names, action === "delete" ? undefined : has("json") ? parseJson(given) : given);
    }
    return `${JSON.stringify(manifest, null, /^[ \t]+/m.exec(text)?.[0])}\n`;
  }, entries.join("\n"));
  writeFile(run, path, "edit", after);
}

/** Sets a nested field, such as `["scripts", "test"]`. JSON leaves out a field that is undefined. */
export function setField(manifest: Fields, names: string[], value: unknown): void {
  let holder = manifest;
  for (const name of names.slice(0, -1)) {
    const inner = lookUp(holder, name);
    holder = holder[name] = typeof inner === "object" && inner ? inner as Fields : {};
  }
  holder[names.at(-1) ?? ""] = value;
}
