/** The files in which package managers record what they resolved. */
import { baseName, comparable } from "../../shared/paths.ts";

const MANAGERS: Record<string, string> = {
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm",
  "yarn.lock": "yarn",
  "pnpm-lock.yaml": "pnpm",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "deno.lock": "deno",
  "Cargo.lock": "cargo",
  "uv.lock": "uv",
  "poetry.lock": "poetry",
  "pdm.lock": "pdm",
  "Pipfile.lock": "pipenv",
  "Gemfile.lock": "bundle",
  "composer.lock": "composer",
  "go.sum": "go",
  "go.work.sum": "go",
  "mix.lock": "mix",
  "pubspec.lock": "dart",
  "Podfile.lock": "pod",
  "Package.resolved": "swift",
  "packages.lock.json": "dotnet",
  "gradle.lockfile": "gradle",
  "flake.lock": "nix",
};

const BY_NAME = new Map(Object.entries(MANAGERS).map(([name, manager]) => [comparable(name), manager]));

/** The program that writes a lock file. Undefined for any other file. */
export function managerOf(path: string): string | undefined {
  return BY_NAME.get(comparable(baseName(path)));
}
