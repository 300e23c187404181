/** Finds the configuration in force under its real name, such as in a folder of dotfiles. */
import { samePath } from "../../shared/paths.ts";
import type { Context } from "../../guard.ts";

export function isConfiguration(path: string, { configFiles, files }: Context<unknown>): boolean {
  return configFiles.some((file) => samePath(files.real(file), path));
}
