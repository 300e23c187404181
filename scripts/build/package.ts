/** What a release holds: an archive for each binary, and their checksums. */
import { createHash } from "node:crypto";
import { join } from "@std/path";
import { pluginHooks } from "../../dispatch/install/hooks.ts";
import { archiveName } from "../../dispatch/install/release.ts";
import { VERSION } from "../../dispatch/version.ts";
import { type Member, tarGz, zip } from "./archives.ts";
import { type Binary, fileName } from "./binaries.ts";
import { ROOT } from "./shell.ts";

const MANIFEST = {
  name: "interlock",
  version: VERSION,
  description:
    "Stops the agent from faking progress, destroying work or claiming what the record does not show.",
  license: "MIT",
};

export function archivePath({ target, guard }: Binary, folder: string): string {
  return join(folder, archiveName(guard ? `${guard}-${target}` : target));
}

/** Packs the compiled `program`, and gives the archive's path. Unpacked, the whole of Interlock is also a plugin. */
export async function pack(binary: Binary, program: string, folder: string): Promise<string> {
  const members: Member[] = [
    { name: fileName(binary), bytes: Deno.readFileSync(program), executable: true },
    ...["LICENSE", "README.md"].map((name) => ({ name, bytes: Deno.readFileSync(join(ROOT, name)) })),
    ...binary.guard ? [] : await pluginFiles(fileName(binary)),
  ];
  const path = archivePath(binary, folder);
  Deno.writeFileSync(path, path.endsWith(".zip") ? zip(members) : tarGz(members));
  return path;
}

async function pluginFiles(program: string): Promise<Member[]> {
  return Object.entries({
    ".claude-plugin/plugin.json": `${JSON.stringify(MANIFEST, null, 2)}\n`,
    "hooks/hooks.json": await pluginHooks(program),
  }).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
}

/** Lists every archive in the folder, as `sha256sum` does, and gives the list's path. */
export function writeChecksums(folder: string): string {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  const lines = names.filter((name) => /\.(?:zip|tar\.gz)$/.test(name)).sort().map((name) =>
    `${createHash("sha256").update(Deno.readFileSync(join(folder, name))).digest("hex")}  ${name}\n`
  );
  const path = join(folder, "SHA256SUMS");
  Deno.writeTextFileSync(path, lines.join(""));
  return path;
}
