/** What a configuration file may be called. */

export const EXTENSIONS = ["yaml", "yml", "jsonc"];

export const PROJECT_FILES = EXTENSIONS.map((extension) => `.interlock.${extension}`);
