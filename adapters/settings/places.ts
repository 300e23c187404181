/** Where each host keeps its settings. */
import { readPointer } from "../../guards/analysis/git/repository.ts";
import { joinPath, parentOf, samePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { type HostEntry, HOSTS, projectFolder, userFolder } from "../hosts.ts";
import type { InstallScope, Wiring } from "../wiring.ts";
import { readInstalls } from "./record.ts";

export const SCOPES: InstallScope[] = ["user", "project", "local"];

export interface WiredHost extends Omit<HostEntry, "wiring"> {
  name: string;
  wiring: Wiring;
}

export interface Place {
  path: string;
  scope: InstallScope;
}

export async function loadHost(name: string): Promise<WiredHost> {
  return { ...HOSTS[name], name, wiring: (await HOSTS[name].wiring()).default };
}

/** The host of that name, or else all of them. */
export function loadHosts(only?: string): Promise<WiredHost[]> {
  return Promise.all((only ? [only] : Object.keys(HOSTS)).map(loadHost));
}

/** The file that holds a scope's hooks, when the host has that scope. */
export function scopeFile(host: WiredHost, scope: InstallScope, world: World): string | undefined {
  const folder = scope === "user" ? userFolder(host, world) : projectFolder(host, world.project.root);
  const name = host.wiring.files[scope];
  return name && joinPath(folder, name);
}

/** The project-scope file of the folder in which a session starts, which some hosts read in place of the project's. */
export function launchFile(host: WiredHost, world: World): string | undefined {
  const name = host.wiring.subfolderScope && host.wiring.files.project;
  return name && joinPath(projectFolder(host, world.cwd), name);
}

/** The personal file that the host reads in subfolders too. For a linked worktree, that is the main checkout's. */
export function subfolderFile(host: WiredHost, world: World): Place | undefined {
  const { files, project } = world;
  const scope = host.wiring.subfolderScope;
  if (!scope) return undefined;
  const own = readPointer(project.root, ".git", files);
  const common = own && readPointer(own, "commondir", files);
  const root = common?.endsWith("/.git") ? files.real(parentOf(common)) : project.root;
  return { scope, path: scopeFile(host, scope, { ...world, project: { ...project, root } })! };
}

/** Every file from which the host may take hooks in this project: each scope's, and those named at install. */
export function hookFiles(host: WiredHost, world: World): Place[] {
  const standard = SCOPES.flatMap((scope) => {
    const path = scopeFile(host, scope, world);
    return path ? [{ path, scope }] : [];
  });
  const named = readInstalls(world).filter((install) =>
    install.host === host.name && (install.scope === "user" || world.project.locate(install.path))
  );
  return distinct([...standard, subfolderFile(host, world) ?? [], named].flat(), world);
}

/** The files that hold switches but no hooks. */
export function switchFiles(host: WiredHost, world: World): string[] {
  const folders = new Set([userFolder(host, world), projectFolder(host, world.project.root)]);
  const launched = samePath(world.cwd, world.project.root) ? undefined : launchFile(host, world);
  const own = [...folders].flatMap((folder) =>
    host.wiring.switches.files.map((name) => joinPath(folder, name))
  );
  return [...own, ...launched ? [launched] : [], ...host.wiring.managedFiles?.(world) ?? []];
}

export function sameFile(a: string, b: string, { files }: World): boolean {
  return samePath(files.real(a), files.real(b));
}

function distinct(places: Place[], world: World): Place[] {
  return places.filter(({ path }, at) =>
    places.findIndex((other) => sameFile(other.path, path, world)) === at
  );
}
