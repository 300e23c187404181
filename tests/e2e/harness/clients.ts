/** Fetches the real clients, pinned, into .tools/clients on first use. */
import { run } from "../../../scripts/build/shell.ts";
import { attempt } from "../../../guards/shared/values.ts";
import { fingerprint } from "../../../guards/shared/text.ts";
import { ROOT } from "../../support/run.ts";

const CLIENTS = `${ROOT}.tools/clients`;

/** The suffix of a package that holds a native program for this machine. */
export const PLATFORM = `${Deno.build.os}-${Deno.build.arch === "aarch64" ? "arm64" : "x64"}`;

/** Gives the `node_modules` that holds these packages. No install script is run. */
export async function fetchPackages(
  name: string,
  dependencies: Record<string, string>,
  overrides: Record<string, string> = {},
): Promise<string> {
  const manifest = JSON.stringify({ private: true, dependencies, overrides }, null, 2);
  const folder = await fetchOnce(`${name}-${fingerprint(manifest)}`, (folder) => {
    Deno.mkdirSync(folder, { recursive: true });
    Deno.writeTextFileSync(`${folder}/package.json`, manifest);
    const quietly = ["--no-audit", "--no-fund", "--loglevel=error"];
    return run("npm", ["install", "--prefix", folder, "--ignore-scripts", "--legacy-peer-deps", ...quietly]);
  });
  return `${folder}/node_modules`;
}

export function findNode(major: number): Promise<string> {
  return findProgram("node", major, "nodejs");
}

/** A program of at least this major version: the one on PATH, or else conda-forge's. */
export async function findProgram(name: string, major: number, condaName = name): Promise<string> {
  const own = attempt(() => new Deno.Command(name, { args: ["--version"] }).outputSync().stdout);
  if (Number(/\d+/.exec(new TextDecoder().decode(own))?.[0]) >= major) return name;
  const folder = await fetchOnce(`${name}-${major}`, (folder) => {
    const where = ["--root-prefix", `${CLIENTS}/mamba`, "--prefix", folder];
    return run("micromamba", [
      "create",
      "--quiet",
      "--yes",
      ...where,
      "-c",
      "conda-forge",
      `${condaName}=${major}`,
    ]);
  });
  return `${folder}/bin/${name}`;
}

/** What an interrupted fetch left behind is thrown away. */
async function fetchOnce(name: string, fetchInto: (folder: string) => Promise<void>): Promise<string> {
  const folder = `${CLIENTS}/${name}`;
  if (attempt(() => Deno.statSync(`${folder}/.fetched`))) return folder;
  console.error(`Fetching ${name} into .tools/clients`);
  attempt(() => Deno.removeSync(folder, { recursive: true }));
  await fetchInto(folder);
  Deno.writeTextFileSync(`${folder}/.fetched`, "");
  return folder;
}
