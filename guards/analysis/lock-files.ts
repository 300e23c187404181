/** The files in which package managers record what they resolved. */
import { baseName, comparable } from "./paths.ts";

const NODE = ["npm", "yarn", "pnpm", "bun"];

const MANAGERS: Record<string, string[]> = {
  "package-lock.json": NODE,
  "npm-shrinkwrap.json": NODE,
  "yarn.lock": ["yarn", ...NODE],
  "pnpm-lock.yaml": ["pnpm", ...NODE],
  "bun.lock": ["bun", ...NODE],
  "bun.lockb": ["bun", ...NODE],
  "deno.lock": ["deno"],
  "Cargo.lock": ["cargo"],
  "uv.lock": ["uv"],
  "poetry.lock": ["poetry", "uv"],
  "pdm.lock": ["pdm", "uv"],
  "Pipfile.lock": ["pipenv", "uv"],
  "Gemfile.lock": ["bundle", "bundler"],
  "composer.lock": ["composer"],
  "go.sum": ["go"],
  "go.work.sum": ["go"],
  "mix.lock": ["mix"],
  "pubspec.lock": ["dart", "flutter"],
  "Podfile.lock": ["pod"],
  "Package.resolved": ["swift"],
  "packages.lock.json": ["dotnet", "nuget"],
  "gradle.lockfile": ["gradle", "gradlew"],
  "flake.lock": ["nix"],
};

const BY_NAME = new Map(Object.entries(MANAGERS).map(([name, managers]) => [comparable(name), managers]));

/** The programs that can write or replace a lock file, its own first. Undefined for any other file. */
export function managersOf(path: string): string[] | undefined {
  return BY_NAME.get(comparable(baseName(path)));
}
